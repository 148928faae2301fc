package org.latencysuite.examples.join;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Joins {@link JoinBrother}. The argument is the {@code HOST:PORT} that it printed. Start one rank. */
public final class JoinSister {
    private JoinSister() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.join(args[0]))
                    .run(mpi);
        }
    }
}
