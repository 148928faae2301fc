package org.latencysuite.internal.team;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;

/**
 * Texts from one rank to another.
 *
 * @param longestNapNanos how long it may sleep between two looks, or 0 to wait in a blocking call. That spins, on a
 *     core that others may need
 */
public record Mail(Comm comm, int tag, long longestNapNanos) {
    // About 0.07, 4 and 34 ms.
    private static final long FIRST_NAP_NANOS = 1 << 16;
    private static final long PROMPT_NAP_NANOS = 1 << 22;
    private static final long LONGEST_NAP_NANOS = 1 << 25;

    public Mail(Comm comm, int tag, boolean sleeps) {
        this(comm, tag, sleeps ? LONGEST_NAP_NANOS : 0);
    }

    /** Returns one that answers sooner. It is for a few ranks at a time, since waking disturbs those that measure. */
    Mail prompt() {
        return new Mail(comm, tag, PROMPT_NAP_NANOS);
    }

    public void send(int to, String text) {
        byte[] message = text.getBytes(UTF_8);
        try (Arena arena = Arena.ofConfined()) {
            Requests requests = comm.mpi().requests(2);
            comm.isend(bytes(comm, arena.allocateFrom(JAVA_LONG, message.length)), to, tag, requests);
            comm.isend(bytes(comm, arena.allocateFrom(JAVA_BYTE, message)), to, tag, requests);
            await(requests);
        }
    }

    public String receive(int from) {
        try (Arena arena = Arena.ofConfined()) {
            long length = receive(arena.allocate(JAVA_LONG), from).get(JAVA_LONG, 0);
            return new String(receive(arena.allocate(length), from).toArray(JAVA_BYTE), UTF_8);
        }
    }

    /** Describes all of this memory as bytes. */
    public static Part bytes(Comm comm, MemorySegment memory) {
        Mpi mpi = comm.mpi();
        return mpi.part(memory, 0, Math.toIntExact(memory.byteSize()), mpi.datatype(Basic.BYTE));
    }

    /** Returns whether the requests completed in time. */
    static boolean sleepOn(Requests requests, long patienceNanos) {
        return sleepOn(requests, patienceNanos, LONGEST_NAP_NANOS);
    }

    private static boolean sleepOn(Requests requests, long patienceNanos, long longestNapNanos) {
        long start = System.nanoTime();
        for (long nap = FIRST_NAP_NANOS; !hasCompleted(requests); nap = Math.min(2 * nap, longestNapNanos)) {
            if (System.nanoTime() - start > patienceNanos) {
                return false;
            }
            // A host's sleepers wake at the same moments, and so cost the ranks that measure one sample between them.
            LockSupport.parkNanos(nap - Math.floorMod(System.nanoTime(), nap));
        }
        return true;
    }

    /** A test may take the message in and still say no, which would cost a whole nap more. */
    @SuppressWarnings("IdentityBinaryExpression")
    private static boolean hasCompleted(Requests requests) {
        return requests.test() || requests.test();
    }

    private MemorySegment receive(MemorySegment into, int from) {
        Requests requests = comm.mpi().requests(1);
        comm.irecv(bytes(comm, into), from, tag, requests);
        await(requests);
        return into;
    }

    private void await(Requests requests) {
        if (longestNapNanos > 0) {
            sleepOn(requests, Long.MAX_VALUE, longestNapNanos);
        } else {
            requests.await();
        }
    }
}
