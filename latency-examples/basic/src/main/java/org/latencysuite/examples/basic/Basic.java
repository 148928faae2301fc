package org.latencysuite.examples.basic;

import org.latencysuite.Benchmark;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} over bytes between ranks 0 and 1, and prints the result. Start two ranks. */
public final class Basic {
    private Basic() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout()).run(mpi);
        }
    }
}
