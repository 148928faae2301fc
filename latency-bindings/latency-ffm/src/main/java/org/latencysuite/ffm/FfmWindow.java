package org.latencysuite.ffm;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;
import static java.lang.foreign.ValueLayout.JAVA_INT;

/** A window of two ranks. */
final class FfmWindow implements Window {
    private static final MemorySegment PUT = Calls.symbol("MPI_Put");
    private static final MemorySegment GET = Calls.symbol("MPI_Get");
    private static final MemorySegment FENCE = Calls.symbol("MPI_Win_fence");
    private static final MemorySegment START = Calls.symbol("MPI_Win_start");
    private static final MemorySegment COMPLETE = Calls.symbol("MPI_Win_complete");
    private static final MemorySegment POST = Calls.symbol("MPI_Win_post");
    private static final MemorySegment WAIT = Calls.symbol("MPI_Win_wait");

    private final long handle;
    private final int other;
    private final long otherAsGroup;

    FfmWindow(long handle, int other) {
        this.handle = handle;
        this.other = other;
        Calls.call("MPI_Win_set_errhandler", handle, Constant.MPI_ERRORS_RETURN.value());
        long both = Calls.handleResult("MPI_Win_get_group", handle);
        try (Arena arena = Arena.ofConfined()) {
            long ranks = arena.allocateFrom(JAVA_INT, other).address();
            this.otherAsGroup = Calls.handleResult("MPI_Group_incl", both, 1, ranks);
        }
        Calls.onHandle("MPI_Group_free", both);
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
    public void fence() {
        synchronise("MPI_Win_fence", FENCE, 0, handle, 0, 0);
    }

    @Override
    public void start() {
        synchronise("MPI_Win_start", START, otherAsGroup, 0, handle, 0);
    }

    @Override
    public void complete() {
        synchronise("MPI_Win_complete", COMPLETE, handle, 0, 0, 0);
    }

    @Override
    public void post() {
        synchronise("MPI_Win_post", POST, otherAsGroup, 0, handle, 0);
    }

    @Override
    public void await() {
        synchronise("MPI_Win_wait", WAIT, handle, 0, 0, 0);
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        Calls.onHandle("MPI_Group_free", otherAsGroup);
        Calls.onHandle("MPI_Win_free", handle);
    }

    private void access(String name, MemorySegment function, FfmPart o, FfmPart t) {
        Calls.check(
                name,
                Native.call(
                        function, o.address(), o.count(), o.type(), other, t.displacement(), t.count(), t.type(), handle));
    }

    private static void synchronise(String name, MemorySegment function, long a, long b, long c, long d) {
        Calls.check(name, Native.call(function, a, b, c, d, 0, 0, 0, 0));
    }
}
