package org.latencysuite.examples.connect;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/**
 * Opens a port, prints it, and measures {@code send_recv} with the {@link ConnectSister} that connects. Start one rank.
 */
public final class ConnectBrother {
    private ConnectBrother() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.accept())
                    .sink(Sinks.stdout())
                    .run(mpi);
        }
    }
}
