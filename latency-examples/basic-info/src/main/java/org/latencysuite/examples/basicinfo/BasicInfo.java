package org.latencysuite.examples.basicinfo;

import org.latencysuite.Benchmark;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} with the C suite's three hints, and prints the result. Start two ranks. */
public final class BasicInfo {
    private BasicInfo() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .hint("lat_info_numseg", "2") // or .segments(2)
                    .hint("lat_info_testresult", "1") // or .verify(true)
                    .hint("lat_info_overlap", "1") // or .overlap(true)
                    .sink(Sinks.stdout())
                    .run(mpi);
        }
    }
}
