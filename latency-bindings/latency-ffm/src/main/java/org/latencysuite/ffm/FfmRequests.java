package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Requests;

/** An array of {@code MPI_Request}s, of which the first few are in flight. */
final class FfmRequests implements Requests {
    private static final MemorySegment WAIT = Calls.symbol("MPI_Wait");
    private static final MemorySegment WAITALL = Calls.symbol("MPI_Waitall");
    private static final MemorySegment WAITANY = Calls.symbol("MPI_Waitany");
    private static final MemorySegment TESTALL = Calls.symbol("MPI_Testall");
    private static final MemorySegment CANCEL = Calls.symbol("MPI_Cancel");
    private static final MemorySegment START = Calls.symbol("MPI_Start");
    private static final MemorySegment STARTALL = Calls.symbol("MPI_Startall");
    private static final long NO_STATUS = Constant.MPI_STATUS_IGNORE.value();
    private static final long NO_STATUSES = Constant.MPI_STATUSES_IGNORE.value();
    static final long WIDTH = Calls.ABI.handle().byteSize();

    /** After the requests comes a cell for a call's result. */
    private final MemorySegment array;

    private final long address;
    private final int capacity;
    private int used;

    FfmRequests(int capacity) {
        this.array = Arena.ofAuto().allocate(Calls.ABI.handle(), capacity + 1L);
        this.address = array.address();
        this.capacity = capacity;
    }

    /** Returns where MPI is to write the next requests, which lie {@link #WIDTH} apart. */
    long next(int count) {
        if (count > capacity - used) {
            throw new IllegalStateException("There is room for " + capacity + " requests in flight. Ask for more.");
        }
        long next = address + WIDTH * used;
        used += count;
        return next;
    }

    @Override
    public void await() {
        complete(used);
        used = 0;
    }

    /** Returns the requests made so far, which are all persistent. {@code onClose} frees what they refer to. */
    Persistent persistent(Runnable onClose) {
        OpenObjects.Entry entry = OpenObjects.add("a persistent request");
        return new Persistent() {
            @Override
            public void start() {
                if (used == 1) {
                    Calls.check("MPI_Start", Native.call(START, address, 0, 0, 0, 0, 0, 0));
                } else {
                    Calls.check("MPI_Startall", Native.call(STARTALL, used, address, 0, 0, 0, 0, 0));
                }
            }

            @Override
            public void await() {
                complete(used);
            }

            @Override
            public void close() {
                entry.freed();
                while (used > 0) {
                    Calls.call("MPI_Request_free", address + WIDTH * --used);
                }
                onClose.run();
            }
        };
    }

    /** Completes the first so many, and leaves their places taken. */
    void complete(int count) {
        try {
            if (count == 1) {
                Calls.check("MPI_Wait", Native.call(WAIT, address, NO_STATUS, 0, 0, 0, 0, 0));
            } else {
                Calls.check("MPI_Waitall", Native.call(WAITALL, count, address, NO_STATUSES, 0, 0, 0, 0));
            }
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public boolean test() {
        Calls.check(
                "MPI_Testall", Native.call(TESTALL, used, address, address + WIDTH * capacity, NO_STATUSES, 0, 0, 0));
        used = result() == 0 ? used : 0;
        return used == 0;
    }

    @Override
    public int awaitAny() {
        Calls.check("MPI_Waitany", Native.call(WAITANY, used, address, address + WIDTH * capacity, NO_STATUS, 0, 0, 0));
        // MPI_UNDEFINED is negative in every ABI.
        int index = Math.max(-1, result());
        used = index < 0 ? 0 : used;
        return index;
    }

    @Override
    public void cancel() {
        for (int i = 0; i < used; i++) {
            Calls.check("MPI_Cancel", Native.call(CANCEL, address + WIDTH * i, 0, 0, 0, 0, 0, 0));
        }
        await();
    }

    private int result() {
        return array.get(JAVA_INT, WIDTH * capacity);
    }
}
