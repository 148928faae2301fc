package org.latencysuite.examples.join;

import java.nio.file.Path;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.transfers.Transfers;

/**
 * Listens on a socket, prints its address, and measures {@code send_recv} with the {@link JoinSister} that comes, into
 * {@code join.out}. The argument, {@code HOST} or {@code HOST:PORT}, says where to listen; loopback by default.
 */
public final class JoinBrother {
    private JoinBrother() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        CommunicatorFactory socket = args.length == 0 ? Communicators.listen() : Communicators.listen(args[0]);
        MpiProgram.of(JoinBrother.class, args).meeting(JoinSister.class).run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(socket)
                    .sink(Sinks.file(Path.of("join.out")))
                    .run(mpi);
        });
    }
}
