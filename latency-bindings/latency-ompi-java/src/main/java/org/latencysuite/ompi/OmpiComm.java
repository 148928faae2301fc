package org.latencysuite.ompi;

import org.latencysuite.mpi.Comm;
import java.util.List;
import java.util.Map;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.mpi.Window;

import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;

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
    private Ending ending;

    OmpiComm(OmpiMpi session, mpi.Comm raw, Ending ending) {
        this.session = session;
        this.raw = raw;
        this.ending = ending;
        if (ending != Ending.NONE) {
            Jar.run("MPI_Comm_set_errhandler", () -> raw.setErrhandler(MPI.ERRORS_RETURN));
        }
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
        return Jar.get("MPI_Comm_rank", raw::getRank);
    }

    @Override
    public int size() {
        return Jar.get("MPI_Comm_size", raw::getSize);
    }

    @Override
    public boolean isInter() {
        return Jar.get("MPI_Comm_test_inter", raw::isInter);
    }

    @Override
    public void send(Part part, int to, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.send(p.buffer(), p.count(), p.type(), to, tag);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Send", e);
        }
    }

    @Override
    public void recv(Part part, int from, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            raw.recv(p.buffer(), p.count(), p.type(), from, tag);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Recv", e);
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
                    out.buffer(), out.count(), out.type(), target, tag, in.buffer(), in.count(), in.type(), source, tag);
        } catch (MPIException e) {
            throw Jar.failure("MPI_Sendrecv", e);
        }
    }

    @Override
    public void isend(Part part, int to, int tag, Requests requests) {
        OmpiPart p = (OmpiPart) part;
        try {
            ((OmpiRequests) requests).add(raw.iSend(p.buffer(), p.count(), p.type(), to, tag));
        } catch (MPIException e) {
            throw Jar.failure("MPI_Isend", e);
        }
    }

    @Override
    public void irecv(Part part, int from, int tag, Requests requests) {
        OmpiPart p = (OmpiPart) part;
        try {
            ((OmpiRequests) requests).add(raw.iRecv(p.buffer(), p.count(), p.type(), from, tag));
        } catch (MPIException e) {
            throw Jar.failure("MPI_Irecv", e);
        }
    }

    @Override
    public Comm dup(Map<String, String> hints) {
        return made(
                hints.isEmpty()
                        ? Jar.get("MPI_Comm_dup", raw::dup)
                        : Jar.withInfo("MPI_Comm_dup_with_info", hints, raw::dupWithInfo));
    }

    @Override
    public Comm split(int colour, int key) {
        return made(Jar.get("MPI_Comm_split", () -> intra().split(colour, key)));
    }

    @Override
    public Comm interWith(int partner, int tag) {
        return made(Jar.get("MPI_Intercomm_create", () -> raw.createIntercomm(MPI.COMM_SELF, 0, partner, tag)));
    }

    @Override
    public Comm merge(boolean high) {
        return made(Jar.get("MPI_Intercomm_merge", () -> ((Intercomm) Handles.comm(handle(), true)).merge(high)));
    }

    @Override
    public Comm spawn(List<String> command, Map<String, String> hints) {
        String[] arguments = command.subList(1, command.size()).toArray(new String[0]);
        return connected(Jar.withInfo(
                "MPI_Comm_spawn", hints, info -> intra().spawn(command.getFirst(), arguments, 1, info, 0, null)));
    }

    @Override
    public Comm accept(String port) {
        return connected(Jar.get("MPI_Comm_accept", () -> intra().accept(port, 0)));
    }

    @Override
    public Comm connect(String port) {
        return connected(Jar.get("MPI_Comm_connect", () -> intra().connect(port, 0)));
    }

    @Override
    public Window window(MemorySegment memory, Map<String, String> hints) {
        int bytes = Jar.narrow(memory.byteSize());
        Win window = Jar.withInfo("MPI_Win_create", hints, info -> new Win(memory.asByteBuffer(), bytes, 1, info, raw));
        return new OmpiWindow(window, 1 - rank());
    }

    @Override
    public long handle() {
        return Handles.of(raw);
    }

    @Override
    public void close() {
        switch (ending) {
            case FREE -> Jar.run("MPI_Comm_free", raw::free);
            case DISCONNECT -> Jar.run("MPI_Comm_disconnect", raw::disconnect);
            case NONE -> {}
        }
        ending = Ending.NONE;
    }

    /** An application may hand in a plain {@code mpi.Comm}, which lacks these calls. */
    private Intracomm intra() {
        return raw instanceof Intracomm intra ? intra : (Intracomm) Handles.comm(handle(), false);
    }

    private Comm made(mpi.Comm comm) {
        return new OmpiComm(session, comm, Ending.FREE);
    }

    private Comm connected(mpi.Comm comm) {
        return new OmpiComm(session, comm, Ending.DISCONNECT);
    }
}
