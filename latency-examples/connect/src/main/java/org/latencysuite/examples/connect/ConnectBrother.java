package org.latencysuite.examples.connect;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Opens a port, prints it, and measures {@code send_recv} with the {@link ConnectSister} that connects. */
public final class ConnectBrother {
    private ConnectBrother() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(ConnectBrother.class, args).meeting(ConnectSister.class).run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.accept())
                    .sink(Sinks.stdout())
                    .run(mpi);
        });
    }
}
