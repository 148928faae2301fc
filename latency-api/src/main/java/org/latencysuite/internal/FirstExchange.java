package org.latencysuite.internal;

import java.lang.foreign.Arena;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;

/** Times the first message each way between two ranks, which is when an MPI that connects on demand does so. */
final class FirstExchange {
    private static final int TAG = 32_766;

    private FirstExchange() {}

    static long nanos(Comm comm, int partner) {
        try (Arena arena = Arena.ofConfined();
                JvmActivity jvm = new JvmActivity()) {
            Part out = Control.bytes(comm.mpi(), arena.allocate(1));
            Part in = Control.bytes(comm.mpi(), arena.allocate(1));
            // Messages to itself get the same Java code compiled, without touching the partner.
            int self = comm.rank();
            for (int call = 1; call <= WarmUp.QUIET_CALLS; call++) {
                exchange(comm, out, in, self);
                if (call % 1024 == 0) {
                    jvm.awaitCompiler();
                }
            }
            return exchange(comm, out, in, partner);
        }
    }

    private static long exchange(Comm comm, Part out, Part in, int rank) {
        long start = System.nanoTime();
        comm.sendrecv(out, rank, in, rank, TAG);
        return System.nanoTime() - start;
    }
}
