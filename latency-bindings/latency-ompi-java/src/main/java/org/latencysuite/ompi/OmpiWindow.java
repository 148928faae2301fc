package org.latencysuite.ompi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import mpi.Group;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;

/** A window of two ranks. The timed calls catch for themselves, since a lambda would be allocated in every round. */
final class OmpiWindow implements Window {
    private final OpenObjects.Entry entry;
    private final Win raw;
    private final MemorySegment memory;
    private final int other;
    private final Group otherAsGroup;

    OmpiWindow(Win raw, MemorySegment memory, int rank) {
        this.raw = raw;
        this.memory = memory;
        this.other = 1 - rank;
        JarCalls.run("MPI_Win_set_errhandler", () -> raw.setErrhandler(MPI.ERRORS_RETURN));
        Group both = JarCalls.get("MPI_Win_get_group", raw::getGroup);
        this.otherAsGroup = JarCalls.get("MPI_Group_incl", () -> both.incl(new int[] {1 - rank}));
        JarCalls.run("MPI_Group_free", both::free);
        this.entry = OpenObjects.add("a window");
    }

    Win raw() {
        return raw;
    }

    @Override
    public void put(Part origin, Part target) {
        OmpiPart o = (OmpiPart) origin;
        OmpiPart t = (OmpiPart) target;
        try {
            raw.put(o.buffer(), o.count(), o.type(), other, (int) t.displacement(), t.count(), t.type());
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Put", e);
        }
    }

    @Override
    public void get(Part origin, Part target) {
        OmpiPart o = (OmpiPart) origin;
        OmpiPart t = (OmpiPart) target;
        try {
            raw.get(o.buffer(), o.count(), o.type(), other, (int) t.displacement(), t.count(), t.type());
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Get", e);
        }
    }

    @Override
    public void accumulate(Part origin, Part target) {
        OmpiPart o = (OmpiPart) origin;
        OmpiPart t = (OmpiPart) target;
        try {
            raw.accumulate(
                    o.buffer(), o.count(), o.type(), other, (int) t.displacement(), t.count(), t.type(), MPI.SUM);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Accumulate", e);
        }
    }

    @Override
    public void getAccumulate(Part origin, Part result, Part target) {
        OmpiPart o = (OmpiPart) origin;
        OmpiPart r = (OmpiPart) result;
        OmpiPart t = (OmpiPart) target;
        try {
            raw.getAccumulate(
                    o.buffer(),
                    o.count(),
                    o.type(),
                    r.buffer(),
                    r.count(),
                    r.type(),
                    other,
                    (int) t.displacement(),
                    t.count(),
                    t.type(),
                    MPI.SUM);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Get_accumulate", e);
        }
    }

    @Override
    public void fetchAndAdd(Part origin, Part result, Part target) {
        OmpiPart o = (OmpiPart) origin;
        try {
            raw.fetchAndOp(
                    o.buffer(), ((OmpiPart) result).buffer(), o.type(), other, (int) target.displacement(), MPI.SUM);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Fetch_and_op", e);
        }
    }

    @Override
    public void compareAndSwap(Part origin, Part compare, Part result, Part target) {
        OmpiPart o = (OmpiPart) origin;
        ByteBuffer expected = ((OmpiPart) compare).buffer();
        try {
            raw.compareAndSwap(
                    o.buffer(), expected, ((OmpiPart) result).buffer(), o.type(), other, (int) target.displacement());
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Compare_and_swap", e);
        }
    }

    @Override
    public void lock() {
        try {
            raw.lock(MPI.LOCK_SHARED, other, 0);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_lock", e);
        }
    }

    @Override
    public void unlock() {
        try {
            raw.unlock(other);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_unlock", e);
        }
    }

    @Override
    public void flush() {
        try {
            raw.flush(other);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_flush", e);
        }
    }

    @Override
    public void synchronise() {
        JarCalls.run("MPI_Win_lock", () -> raw.lock(MPI.LOCK_SHARED, 1 - other, 0));
        JarCalls.run("MPI_Win_unlock", () -> raw.unlock(1 - other));
    }

    @Override
    public MemorySegment memory() {
        return memory;
    }

    @Override
    public void fence() {
        try {
            raw.fence(0);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_fence", e);
        }
    }

    @Override
    public void start() {
        try {
            raw.start(otherAsGroup, 0);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_start", e);
        }
    }

    @Override
    public void complete() {
        try {
            raw.complete();
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_complete", e);
        }
    }

    @Override
    public void post() {
        try {
            raw.post(otherAsGroup, 0);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_post", e);
        }
    }

    @Override
    public void await() {
        try {
            raw.waitFor();
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Win_wait", e);
        }
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        JarCalls.run("MPI_Group_free", otherAsGroup::free);
        JarCalls.run("MPI_Win_free", raw::free);
        entry.freed();
    }
}
