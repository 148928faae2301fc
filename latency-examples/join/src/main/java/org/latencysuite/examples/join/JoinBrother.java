package org.latencysuite.examples.join;

import java.nio.file.Path;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.transfers.Transfers;

/**
 * Listens on a socket, prints its address, and measures {@code send_recv} with the {@link JoinSister} that comes, into
 * {@code join.out}. The argument, {@code HOST} or {@code HOST:PORT}, says where to listen; loopback by default. Start
 * one rank.
 */
public final class JoinBrother {
    private JoinBrother() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        CommunicatorFactory socket = args.length == 0 ? Communicators.listen() : Communicators.listen(args[0]);
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(socket)
                    .sink(Sinks.file(Path.of("join.out")))
                    .run(mpi);
        }
    }
}
