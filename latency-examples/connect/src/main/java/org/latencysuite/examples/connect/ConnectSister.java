package org.latencysuite.examples.connect;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Connects to {@link ConnectBrother}. The argument is the port that it printed. Start one rank. */
public final class ConnectSister {
    private ConnectSister() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.connect(args[0]))
                    .run(mpi);
        }
    }
}
