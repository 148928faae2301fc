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
 * @param sleeps whether to wait asleep; a blocking call would spin, on a core that others may need
 */
public record Mail(Comm comm, int tag, boolean sleeps) {
    private static final long LONGEST_NAP_NANOS = 50_000_000;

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
        comm.irecv(bytes(comm, into), from, tag, requests);
        await(requests);
        return into;
    }

    private void await(Requests requests) {
        if (sleeps) {
            sleepOn(requests, Long.MAX_VALUE);
        } else {
            requests.await();
        }
    }
}
