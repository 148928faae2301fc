package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;

/** A window of two ranks. */
final class FfmWindow implements Window {
    private static final MemorySegment PUT = Calls.symbol("MPI_Put");
    private static final MemorySegment GET = Calls.symbol("MPI_Get");
    private static final MemorySegment FENCE = Calls.symbol("MPI_Win_fence");
    private static final MemorySegment START = Calls.symbol("MPI_Win_start");
    private static final MemorySegment COMPLETE = Calls.symbol("MPI_Win_complete");
    private static final MemorySegment POST = Calls.symbol("MPI_Win_post");
    private static final MemorySegment WAIT = Calls.symbol("MPI_Win_wait");

    private static final MemorySegment FETCH_AND_OP = Calls.symbol("MPI_Fetch_and_op");
    private static final MemorySegment COMPARE_AND_SWAP = Calls.symbol("MPI_Compare_and_swap");
    private static final MemorySegment LOCK = Calls.symbol("MPI_Win_lock");
    private static final MemorySegment UNLOCK = Calls.symbol("MPI_Win_unlock");
    private static final MemorySegment FLUSH = Calls.symbol("MPI_Win_flush");
    private static final long SUM = Constant.MPI_SUM.value();
    private static final long SHARED = Constant.MPI_LOCK_SHARED.value();

    private final OpenObjects.Entry entry;
    private final long handle;
    private final MemorySegment memory;
    private final int other;
    private final long otherAsGroup;

    FfmWindow(long handle, MemorySegment memory, int rank) {
        this.handle = handle;
        this.memory = memory;
        this.other = 1 - rank;
        Calls.call("MPI_Win_set_errhandler", handle, Constant.MPI_ERRORS_RETURN.value());
        long both = Calls.handleResult("MPI_Win_get_group", handle);
        try (Arena arena = Arena.ofConfined()) {
            long ranks = arena.allocateFrom(JAVA_INT, other).address();
            this.otherAsGroup = Calls.handleResult("MPI_Group_incl", both, 1, ranks);
        }
        Calls.onHandle("MPI_Group_free", both);
        this.entry = OpenObjects.add("a window");
    }

    @Override
    public void put(Part origin, Part target) {
        access("MPI_Put", PUT, (FfmPart) origin, (FfmPart) target);
    }

    @Override
    public void get(Part origin, Part target) {
        access("MPI_Get", GET, (FfmPart) origin, (FfmPart) target);
    }

    @Override
    public void accumulate(Part origin, Part target) {
        ManyArgumentCalls.accumulate((FfmPart) origin, other, (FfmPart) target, SUM, handle);
    }

    @Override
    public void getAccumulate(Part origin, Part result, Part target) {
        ManyArgumentCalls.getAccumulate((FfmPart) origin, (FfmPart) result, other, (FfmPart) target, SUM, handle);
    }

    @Override
    public void fetchAndAdd(Part origin, Part result, Part target) {
        FfmPart o = (FfmPart) origin;
        long into = ((FfmPart) result).address();
        Calls.check(
                "MPI_Fetch_and_op",
                Native.call(FETCH_AND_OP, o.address(), into, o.type(), other, target.displacement(), SUM, handle));
    }

    @Override
    public void compareAndSwap(Part origin, Part compare, Part result, Part target) {
        FfmPart o = (FfmPart) origin;
        long expected = ((FfmPart) compare).address();
        long into = ((FfmPart) result).address();
        Calls.check(
                "MPI_Compare_and_swap",
                Native.call(
                        COMPARE_AND_SWAP, o.address(), expected, into, o.type(), other, target.displacement(), handle));
    }

    @Override
    public void lock() {
        epochCall("MPI_Win_lock", LOCK, SHARED, other, 0, handle);
    }

    @Override
    public void unlock() {
        epochCall("MPI_Win_unlock", UNLOCK, other, handle, 0, 0);
    }

    @Override
    public void flush() {
        epochCall("MPI_Win_flush", FLUSH, other, handle, 0, 0);
    }

    @Override
    public void synchronise() {
        epochCall("MPI_Win_lock", LOCK, SHARED, 1L - other, 0, handle);
        epochCall("MPI_Win_unlock", UNLOCK, 1L - other, handle, 0, 0);
    }

    @Override
    public MemorySegment memory() {
        return memory;
    }

    @Override
    public void fence() {
        epochCall("MPI_Win_fence", FENCE, 0, handle, 0, 0);
    }

    @Override
    public void start() {
        epochCall("MPI_Win_start", START, otherAsGroup, 0, handle, 0);
    }

    @Override
    public void complete() {
        epochCall("MPI_Win_complete", COMPLETE, handle, 0, 0, 0);
    }

    @Override
    public void post() {
        epochCall("MPI_Win_post", POST, otherAsGroup, 0, handle, 0);
    }

    @Override
    public void await() {
        epochCall("MPI_Win_wait", WAIT, handle, 0, 0, 0);
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        Calls.onHandle("MPI_Group_free", otherAsGroup);
        Calls.onHandle("MPI_Win_free", handle);
        entry.freed();
    }

    private void access(String name, MemorySegment function, FfmPart o, FfmPart t) {
        Calls.check(
                name,
                Native.call8(
                        function,
                        o.address(),
                        o.count(),
                        o.type(),
                        other,
                        t.displacement(),
                        t.count(),
                        t.type(),
                        handle));
    }

    private static void epochCall(String name, MemorySegment function, long a, long b, long c, long d) {
        Calls.check(name, Native.call(function, a, b, c, d, 0, 0, 0));
    }
}
