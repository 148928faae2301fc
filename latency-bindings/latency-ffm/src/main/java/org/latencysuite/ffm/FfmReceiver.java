package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Receiver;

/** Probes and receives with a status. */
final class FfmReceiver implements Receiver {
    private static final MemorySegment RECV = Calls.symbol("MPI_Recv");
    private static final MemorySegment PROBE = Calls.symbol("MPI_Probe");
    private static final MemorySegment IPROBE = Calls.symbol("MPI_Iprobe");
    private static final MemorySegment MPROBE = Calls.symbol("MPI_Mprobe");
    private static final MemorySegment IMPROBE = Calls.symbol("MPI_Improbe");
    private static final MemorySegment MRECV = Calls.symbol("MPI_Mrecv");
    private static final long ANY_SOURCE = Constant.MPI_ANY_SOURCE.value();
    private static final long ANY_TAG = Constant.MPI_ANY_TAG.value();

    private final long comm;
    private final FfmStatus status = new FfmStatus();
    private final MemorySegment message = Arena.ofAuto().allocate(JAVA_LONG);
    private boolean keepsMessage;

    FfmReceiver(long comm) {
        this.comm = comm;
    }

    @Override
    public void recv(Part part, int from, int tag) {
        FfmPart p = (FfmPart) part;
        Calls.check(
                "MPI_Recv",
                Native.call(
                        RECV, p.address(), p.count(), p.type(), sourceOf(from), tagOf(tag), comm, status.address()));
    }

    @Override
    public void probe(int from, int tag) {
        Calls.check("MPI_Probe", Native.call(PROBE, sourceOf(from), tagOf(tag), comm, status.address(), 0, 0, 0));
    }

    @Override
    public boolean iprobe(int from, int tag) {
        Calls.check(
                "MPI_Iprobe",
                Native.call(
                        IPROBE, sourceOf(from), tagOf(tag), comm, status.addressOfResult(), status.address(), 0, 0));
        return status.result() != 0;
    }

    @Override
    public void mprobe(int from, int tag) {
        Calls.check(
                "MPI_Mprobe",
                Native.call(MPROBE, sourceOf(from), tagOf(tag), comm, message.address(), status.address(), 0, 0));
        keepsMessage = true;
    }

    @Override
    public boolean improbe(int from, int tag) {
        Calls.check(
                "MPI_Improbe",
                Native.call(
                        IMPROBE,
                        sourceOf(from),
                        tagOf(tag),
                        comm,
                        status.addressOfResult(),
                        message.address(),
                        status.address(),
                        0));
        keepsMessage = status.result() != 0;
        return keepsMessage;
    }

    @Override
    public void mrecv(Part part) {
        if (!keepsMessage) {
            throw new IllegalStateException("No message has been kept. Call mprobe first.");
        }
        keepsMessage = false;
        FfmPart p = (FfmPart) part;
        Calls.check(
                "MPI_Mrecv",
                Native.call(MRECV, p.address(), p.count(), p.type(), message.address(), status.address(), 0, 0));
    }

    @Override
    public int source() {
        return status.source();
    }

    @Override
    public int tag() {
        return status.tag();
    }

    @Override
    public int count(Datatype datatype) {
        return status.count(datatype);
    }

    private static long sourceOf(int from) {
        return from == ANY ? ANY_SOURCE : from;
    }

    private static long tagOf(int tag) {
        return tag == ANY ? ANY_TAG : tag;
    }
}
