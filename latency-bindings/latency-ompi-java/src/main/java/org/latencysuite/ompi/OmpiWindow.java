package org.latencysuite.ompi;

import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Window;

import mpi.Group;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;

/** A window of two ranks. The timed calls catch for themselves, since a lambda would be allocated in every round. */
final class OmpiWindow implements Window {
    private final Win raw;
    private final int other;
    private final Group otherAsGroup;

    OmpiWindow(Win raw, int other) {
        this.raw = raw;
        this.other = other;
        Jar.run("MPI_Win_set_errhandler", () -> raw.setErrhandler(MPI.ERRORS_RETURN));
        Group both = Jar.get("MPI_Win_get_group", raw::getGroup);
        this.otherAsGroup = Jar.get("MPI_Group_incl", () -> both.incl(new int[] {other}));
        Jar.run("MPI_Group_free", both::free);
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
            throw Jar.failure("MPI_Put", e);
        }
    }

    @Override
    public void get(Part origin, Part target) {
        OmpiPart o = (OmpiPart) origin;
        OmpiPart t = (OmpiPart) target;
        try {
            raw.get(o.buffer(), o.count(), o.type(), other, (int) t.displacement(), t.count(), t.type());
        } catch (MPIException e) {
            throw Jar.failure("MPI_Get", e);
        }
    }

    @Override
    public void fence() {
        try {
            raw.fence(0);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Win_fence", e);
        }
    }

    @Override
    public void start() {
        try {
            raw.start(otherAsGroup, 0);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Win_start", e);
        }
    }

    @Override
    public void complete() {
        try {
            raw.complete();
        } catch (MPIException e) {
            throw Jar.failure("MPI_Win_complete", e);
        }
    }

    @Override
    public void post() {
        try {
            raw.post(otherAsGroup, 0);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Win_post", e);
        }
    }

    @Override
    public void await() {
        try {
            raw.waitFor();
        } catch (MPIException e) {
            throw Jar.failure("MPI_Win_wait", e);
        }
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        Jar.run("MPI_Group_free", otherAsGroup::free);
        Jar.run("MPI_Win_free", raw::free);
    }
}
