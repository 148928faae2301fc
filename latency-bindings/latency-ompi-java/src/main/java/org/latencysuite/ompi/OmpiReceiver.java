package org.latencysuite.ompi;

import java.util.Objects;
import mpi.MPI;
import mpi.MPIException;
import mpi.Message;
import mpi.Status;
import org.jspecify.annotations.Nullable;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Receiver;

/** Probes and receives, which in the jar each return a new status. */
final class OmpiReceiver implements Receiver {
    private final mpi.Comm comm;
    private final Message message = new Message();
    private @Nullable Status status;
    private boolean keepsMessage;

    OmpiReceiver(mpi.Comm comm) {
        this.comm = comm;
    }

    @Override
    public void recv(Part part, int from, int tag) {
        OmpiPart p = (OmpiPart) part;
        try {
            status = comm.recv(p.buffer(), p.count(), p.type(), sourceOf(from), tagOf(tag));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Recv", e);
        }
    }

    @Override
    public void probe(int from, int tag) {
        try {
            status = comm.probe(sourceOf(from), tagOf(tag));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Probe", e);
        }
    }

    @Override
    public boolean iprobe(int from, int tag) {
        try {
            return found(comm.iProbe(sourceOf(from), tagOf(tag)));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Iprobe", e);
        }
    }

    @Override
    public void mprobe(int from, int tag) {
        try {
            keepsMessage = found(message.mProbe(sourceOf(from), tagOf(tag), comm));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Mprobe", e);
        }
    }

    @Override
    public boolean improbe(int from, int tag) {
        try {
            keepsMessage = found(message.imProbe(sourceOf(from), tagOf(tag), comm));
            return keepsMessage;
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Improbe", e);
        }
    }

    @Override
    public void mrecv(Part part) {
        if (!keepsMessage) {
            throw new IllegalStateException("No message has been kept. Call mprobe first.");
        }
        keepsMessage = false;
        OmpiPart p = (OmpiPart) part;
        try {
            status = message.mRecv(p.buffer(), p.count(), p.type());
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Mrecv", e);
        }
    }

    @Override
    public int source() {
        return last().getSource();
    }

    @Override
    public int tag() {
        return last().getTag();
    }

    @Override
    public int count(Datatype datatype) {
        try {
            return last().getCount(OmpiJava.unwrap(datatype));
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Get_count", e);
        }
    }

    private boolean found(@Nullable Status latest) {
        status = latest == null ? status : latest;
        return latest != null;
    }

    private Status last() {
        return Objects.requireNonNull(status, "No message has been found yet.");
    }

    private static int sourceOf(int from) {
        return from == ANY ? MPI.ANY_SOURCE : from;
    }

    private static int tagOf(int tag) {
        return tag == ANY ? MPI.ANY_TAG : tag;
    }
}
