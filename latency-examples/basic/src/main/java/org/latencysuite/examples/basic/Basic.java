package org.latencysuite.examples.basic;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} over bytes between ranks 0 and 1, and prints the result. */
public final class Basic {
    private Basic() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(Basic.class, args).run(mpi -> {
            Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout()).run(mpi);
        });
    }
}
