package org.latencysuite.internal;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;

/** Messages to ranks that sleep while they wait. A blocking receive would spin, on a core that others may need. */
record Mailbox(Comm comm) {
    private static final int TAG = 2;
    private static final long LONGEST_NAP_NANOS = 50_000_000;

    void post(int to, byte[] message) {
        try (Arena arena = Arena.ofConfined()) {
            Requests requests = comm.mpi().requests(2);
            comm.isend(bytes(arena.allocateFrom(JAVA_LONG, message.length)), to, TAG, requests);
            comm.isend(bytes(arena.allocateFrom(JAVA_BYTE, message)), to, TAG, requests);
            sleepOn(requests, Long.MAX_VALUE);
        }
    }

    byte[] await(int from) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment message =
                    arena.allocate(receive(arena.allocate(JAVA_LONG), from).get(JAVA_LONG, 0));
            return receive(message, from).toArray(JAVA_BYTE);
        }
    }

    /** Returns the root's message on every rank. */
    byte[] share(int root, byte[] message) {
        if (comm.rank() != root) {
            return await(root);
        }
        for (int rank = 0; rank < comm.size(); rank++) {
            if (rank != root) {
                post(rank, message);
            }
        }
        return message;
    }

    /** Returns whether the requests completed in time. */
    static boolean sleepOn(Requests requests, long patienceNanos) {
        long start = System.nanoTime();
        for (long nap = 50_000; !requests.test(); nap = Math.min(nap + nap / 4, LONGEST_NAP_NANOS)) {
            if (System.nanoTime() - start > patienceNanos) {
                return false;
            }
            LockSupport.parkNanos(nap);
        }
        return true;
    }

    private MemorySegment receive(MemorySegment into, int from) {
        Requests requests = comm.mpi().requests(1);
        comm.irecv(bytes(into), from, TAG, requests);
        sleepOn(requests, Long.MAX_VALUE);
        return into;
    }

    private Part bytes(MemorySegment memory) {
        return Control.bytes(comm.mpi(), memory);
    }
}
