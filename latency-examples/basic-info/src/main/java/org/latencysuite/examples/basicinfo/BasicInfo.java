package org.latencysuite.examples.basicinfo;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} with the C suite's three hints, and prints the result. */
public final class BasicInfo {
    private BasicInfo() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(BasicInfo.class, args).run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .hint("lat_info_numseg", "2") // or .segments(2)
                    .hint("lat_info_testresult", "1") // or .verify(true)
                    .hint("lat_info_overlap", "1") // or .overlap(true)
                    .sink(Sinks.stdout())
                    .run(mpi);
        });
    }
}
