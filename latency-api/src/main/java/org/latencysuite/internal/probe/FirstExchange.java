package org.latencysuite.internal.probe;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.internal.sampling.JvmActivity;
import org.latencysuite.internal.sampling.WarmUp;
import org.latencysuite.internal.team.Mail;
import org.latencysuite.internal.team.Team;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;

/** Times the first message each way between two ranks, which is when an MPI that connects on demand does so. */
public final class FirstExchange {
    private static final int TAG = 32_766;

    /** Ranks that haven't compared their settings yet can't be sure that the partner wants this too. */
    private static final long PATIENCE_NANOS = 2_000_000_000;

    private final Comm comm;
    /** An exchange that was given up on may still write there. */
    private final MemorySegment memory = Arena.global().allocate(2);

    private final Part out;
    private final Part in;
    private final Requests requests;
    private final long nanos;
    private boolean completed;

    /** Exchanges a byte with the partner, or tries to. */
    public FirstExchange(Comm comm, int partner) {
        this.comm = comm;
        this.out = Mail.bytes(comm, memory.asSlice(0, 1));
        this.in = Mail.bytes(comm, memory.asSlice(1));
        this.requests = comm.mpi().requests(2);
        try (JvmActivity jvm = new JvmActivity()) {
            // Messages to itself get the same Java code compiled, without touching the partner.
            for (int call = 1; call <= WarmUp.QUIET_CALLS; call++) {
                exchange(comm.rank());
                if (call % 1024 == 0) {
                    jvm.awaitCompiler();
                }
            }
        }
        this.nanos = exchange(partner);
    }

    /** Returns whether the partner answered while this rank waited. */
    public boolean wasAnswered() {
        return nanos < PATIENCE_NANOS;
    }

    /** Returns the time of the rank that came later. Call it on both, once they know that they both asked for it. */
    public long nanos(Team pair) {
        if (!wasAnswered() && !completed) {
            completed = true;
            requests.await();
        }
        return pair.min(nanos);
    }

    private long exchange(int rank) {
        long start = System.nanoTime();
        comm.irecv(in, rank, TAG, requests);
        comm.isend(out, rank, TAG, requests);
        while (!requests.test()) {
            if (System.nanoTime() - start >= PATIENCE_NANOS) {
                return PATIENCE_NANOS;
            }
        }
        return Math.min(System.nanoTime() - start, PATIENCE_NANOS - 1);
    }
}
