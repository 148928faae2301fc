package org.latencysuite.ompi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Receiver;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.mpi.Requests;
import org.latencysuite.mpi.Window;

/** A communicator. The timed calls catch for themselves, since a lambda would be allocated in every round. */
final class OmpiComm implements Comm {
    /** What closing does. */
    enum Ending {
        NONE,
        FREE,
        DISCONNECT
    }

    private final OmpiMpi session;
    private final mpi.Comm raw;
    private final OmpiPacking packing;
    private Ending ending;
    private @Nullable Comm borrowed;
    private OpenObjects.@Nullable Entry entry;

    OmpiComm(OmpiMpi session, mpi.Comm raw, Ending ending) {
        this.session = session;
        this.raw = raw;
        this.packing = new OmpiPacking(raw);
        this.ending = ending;
        if (ending != Ending.NONE) {
            JarCalls.run("MPI_Comm_set_errhandler", () -> raw.setErrhandler(MPI.ERRORS_RETURN));
            entry = OpenObjects.add("a communicator");
        }
    }

    /** Wraps a communicator that the other binding made, and has to close. */
    OmpiComm(OmpiMpi session, mpi.Comm raw, Comm borrowed) {
        this(session, raw, Ending.NONE);
        this.borrowed = borrowed;
    }

    mpi.Comm raw() {
        return raw;
    }

    @Override
    public Mpi mpi() {
        return session;
    }

    @Override
    public int rank() {
        return JarCalls.get("MPI_Comm_rank", raw::getRank);
    }

    @Override
    public int size() {
        return JarCalls.get("MPI_Comm_size", raw::getSize);
    }

    @Override
    public int remoteSize() {
        return JarCalls.get("MPI_Comm_remote_size", inter()::getRemoteSize);
    }

    @Override
    public boolean isInter() {
        return JarCalls.get("MPI_Comm_test_inter", raw::isInter);
    }

    @Override
    public void send(Part part, int to, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.send(p.buffer(), p.count(), p.type(), to, tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Send", e);
        }
    }

    @Override
    public void ssend(Part part, int to, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.sSend(p.buffer(), p.count(), p.type(), to, tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Ssend", e);
        }
    }

    @Override
    public void bsend(Part part, int to, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.bSend(p.buffer(), p.count(), p.type(), to, tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Bsend", e);
        }
    }

    @Override
    public void rsend(Part part, int to, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.rSend(p.buffer(), p.count(), p.type(), to, tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Rsend", e);
        }
    }

    @Override
    public Receiver receiver() {
        return new OmpiReceiver(raw);
    }

    @Override
    public void barrier() {
        JarCalls.run("MPI_Barrier", raw::barrier);
    }

    @Override
    public void recv(Part part, int from, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.recv(p.buffer(), p.count(), p.type(), from, tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Recv", e);
        }
    }

    @Override
    public void sendrecv(Part outgoing, int to, Part incoming, int from, int tag) {
        OmpiPart out = (OmpiPart) outgoing;
        OmpiPart in = (OmpiPart) incoming;
        int target = to == NOBODY ? MPI.PROC_NULL : to;
        int source = from == NOBODY ? MPI.PROC_NULL : from;
        try {
            raw.sendRecv(
                    out.buffer(),
                    out.count(),
                    out.type(),
                    target,
                    tag,
                    in.buffer(),
                    in.count(),
                    in.type(),
                    source,
                    tag);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Sendrecv", e);
        }
    }

    @Override
    public void isend(Part part, int to, int tag, Requests requests) {
        OmpiPart p = (OmpiPart) part;
        try {
            ((OmpiRequests) requests).add(raw.iSend(p.buffer(), p.count(), p.type(), to, tag));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Isend", e);
        }
    }

    @Override
    public void irecv(Part part, int from, int tag, Requests requests) {
        OmpiPart p = (OmpiPart) part;
        try {
            ((OmpiRequests) requests).add(raw.iRecv(p.buffer(), p.count(), p.type(), from, tag));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Irecv", e);
        }
    }

    @Override
    public Persistent sendInit(Part[] parts, int to, int[] tags) {
        return new OmpiPersistent(
                parts,
                tags,
                (p, tag) ->
                        JarCalls.get("MPI_Send_init", () -> raw.sendInit(p.buffer(), p.count(), p.type(), to, tag)));
    }

    @Override
    public Persistent recvInit(Part[] parts, int from, int[] tags) {
        return new OmpiPersistent(
                parts,
                tags,
                (p, tag) ->
                        JarCalls.get("MPI_Recv_init", () -> raw.recvInit(p.buffer(), p.count(), p.type(), from, tag)));
    }

    @Override
    public void pack(Part data, MemorySegment packed) {
        packing.pack((OmpiPart) data, packed);
    }

    @Override
    public void unpack(MemorySegment packed, Part data) {
        packing.unpack(packed, (OmpiPart) data);
    }

    @Override
    public long max(long value) {
        long[] cell = {value};
        JarCalls.run("MPI_Allreduce", () -> raw.allReduce(cell, 1, MPI.LONG, MPI.MAX));
        return cell[0];
    }

    @Override
    public Persistent prepare(CollectiveCall call) {
        return OmpiCollective.prepare(call, this, intra(), session.ffm());
    }

    @Override
    public void reduceLocal(Part operand, Part result, Reduction reduction) {
        OmpiPart into = (OmpiPart) result;
        try {
            mpi.Comm.reduceLocal(
                    ((OmpiPart) operand).buffer(),
                    into.buffer(),
                    into.count(),
                    into.type(),
                    OmpiCollective.opOf(reduction));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Reduce_local", e);
        }
    }

    @Override
    public Comm grid(int[] extents, boolean[] periodic) {
        return made(JarCalls.get("MPI_Cart_create", () -> intra().createCart(extents, periodic, false)));
    }

    @Override
    public Comm dup(Map<String, String> hints) {
        return made(
                hints.isEmpty()
                        ? JarCalls.get("MPI_Comm_dup", raw::dup)
                        : JarCalls.withInfo("MPI_Comm_dup_with_info", hints, raw::dupWithInfo));
    }

    @Override
    public Comm split(int colour, int key) {
        return made(JarCalls.get("MPI_Comm_split", () -> intra().split(colour, key)));
    }

    @Override
    public Comm interWith(int partner, int tag) {
        return made(JarCalls.get("MPI_Intercomm_create", () -> raw.createIntercomm(MPI.COMM_SELF, 0, partner, tag)));
    }

    @Override
    public Comm merge(boolean high) {
        return made(JarCalls.get("MPI_Intercomm_merge", () -> inter().merge(high)));
    }

    @Override
    public Comm spawn(List<String> command, Map<String, String> hints) {
        String[] arguments = command.subList(1, command.size()).toArray(new String[0]);
        return connected(JarCalls.withInfo(
                "MPI_Comm_spawn", hints, info -> intra().spawn(command.getFirst(), arguments, 1, info, 0, null)));
    }

    @Override
    public Comm accept(String port) {
        return connected(JarCalls.get("MPI_Comm_accept", () -> intra().accept(port, 0)));
    }

    @Override
    public Comm connect(String port) {
        return connected(JarCalls.get("MPI_Comm_connect", () -> intra().connect(port, 0)));
    }

    @Override
    public Window window(MemorySegment memory, Map<String, String> hints) {
        int bytes = JarCalls.narrow(memory.byteSize());
        Win window =
                JarCalls.withInfo("MPI_Win_create", hints, info -> new Win(memory.asByteBuffer(), bytes, 1, info, raw));
        return new OmpiWindow(window, memory, rank());
    }

    @Override
    @SuppressWarnings("restricted")
    public Window allocateWindow(long bytes, Map<String, String> hints) {
        // The jar has MPI write the window's address into the buffer that it is given.
        ByteBuffer base = ByteBuffer.allocateDirect(Long.BYTES).order(ByteOrder.nativeOrder());
        Win window = JarCalls.withInfo(
                "MPI_Win_allocate",
                hints,
                info -> new Win(JarCalls.narrow(bytes), 1, info, raw, base, Win.FLAVOR_PRIVATE));
        return new OmpiWindow(window, MemorySegment.ofAddress(base.getLong(0)).reinterpret(bytes), rank());
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        switch (ending) {
            case FREE -> JarCalls.run("MPI_Comm_free", raw::free);
            case DISCONNECT -> JarCalls.run("MPI_Comm_disconnect", raw::disconnect);
            case NONE -> Optional.ofNullable(borrowed).ifPresent(Comm::close);
        }
        Optional.ofNullable(entry).ifPresent(OpenObjects.Entry::freed);
        ending = Ending.NONE;
    }

    /** An application may hand in a plain {@code mpi.Comm}, which lacks these calls. */
    private Intracomm intra() {
        return raw instanceof Intracomm intra ? intra : (Intracomm) Handles.comm(handle(), false);
    }

    private Intercomm inter() {
        return raw instanceof Intercomm inter ? inter : (Intercomm) Handles.comm(handle(), true);
    }

    private Comm made(mpi.Comm comm) {
        return new OmpiComm(session, comm, Ending.FREE);
    }

    private Comm connected(mpi.Comm comm) {
        return new OmpiComm(session, comm, Ending.DISCONNECT);
    }
}
