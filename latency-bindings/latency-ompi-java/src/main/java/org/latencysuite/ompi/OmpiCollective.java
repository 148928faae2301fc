package org.latencysuite.ompi;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Op;
import mpi.Request;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Reduction;

/** A collective through the jar. It has no persistent ones and no all-to-all in place, which go through {@code ffm}. */
final class OmpiCollective implements Persistent {
    private final OpenObjects.Entry entry;
    private final CollectiveCall call;
    private final Intracomm comm;
    private final ByteBuffer send;
    private final ByteBuffer receive;
    private final ByteBuffer ofBroadcast;
    private final int sendCount;
    private final int count;
    private final mpi.Datatype sendType;
    private final mpi.Datatype type;
    private final Op op;
    private final int root;
    private final int[] sendCounts;
    private final int[] sendStarts;
    private final int[] counts;
    private final int[] starts;
    private @Nullable Request request;

    private OmpiCollective(CollectiveCall call, Intracomm comm, int rank, int ranks) {
        OmpiPart out = (OmpiPart) call.outgoing();
        OmpiPart in = (OmpiPart) call.incoming();
        int listed = call.collective() == Collective.ALLTOALLV ? ranks : 0;
        this.call = call;
        this.comm = comm;
        this.send = out.buffer();
        this.receive = in.buffer();
        this.root = call.root();
        this.ofBroadcast = rank == root ? send : receive;
        this.sendCount = out.count();
        this.sendType = out.type();
        boolean onlySends = call.collective() == Collective.BCAST && rank == root;
        this.count = onlySends ? out.count() : in.count();
        this.type = onlySends ? out.type() : in.type();
        this.op = opOf(call.reduction());
        this.sendCounts = IntStream.range(0, listed).map(_ -> out.count()).toArray();
        this.sendStarts = IntStream.range(0, listed)
                .map(to -> Math.multiplyExact(to, out.count()))
                .toArray();
        this.counts = IntStream.range(0, listed).map(_ -> in.count()).toArray();
        this.starts = IntStream.range(0, listed)
                .map(from -> Math.multiplyExact(from, in.count()))
                .toArray();
        this.entry = OpenObjects.add("a prepared collective");
    }

    static Persistent prepare(CollectiveCall call, Comm comm, Intracomm raw, Mpi ffm) {
        boolean allToAll = call.collective() == Collective.ALLTOALL || call.collective() == Collective.ALLTOALLV;
        if (call.form() == CollectiveCall.Form.PERSISTENT || (allToAll && call.inPlace())) {
            return ffm.comm(comm.handle())
                    .prepare(new CollectiveCall(
                            call.collective(),
                            call.form(),
                            in(ffm, call.outgoing()),
                            in(ffm, call.incoming()),
                            call.root(),
                            call.reduction(),
                            call.inPlace()));
        }
        return new OmpiCollective(call, raw, comm.rank(), comm.size());
    }

    static Op opOf(Reduction reduction) {
        return switch (reduction) {
            case SUM -> MPI.SUM;
            case PROD -> MPI.PROD;
            case MIN -> MPI.MIN;
            case MAX -> MPI.MAX;
        };
    }

    @Override
    public void start() {
        try {
            if (call.form() == CollectiveCall.Form.NON_BLOCKING) {
                request = call.inPlace() ? beginInPlace() : begin();
            } else if (call.inPlace()) {
                runInPlace();
            } else {
                run();
            }
        } catch (MPIException e) {
            throw JarCalls.failure(call.functionName(), e);
        }
    }

    @Override
    public void await() {
        try {
            if (request != null) {
                request.waitFor();
            }
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Wait", e);
        }
    }

    @Override
    public void close() {
        entry.freed();
    }

    private void run() throws MPIException {
        switch (call.collective()) {
            case BARRIER -> comm.barrier();
            case BCAST -> comm.bcast(ofBroadcast, count, type, root);
            case REDUCE -> comm.reduce(send, receive, count, type, op, root);
            case ALLREDUCE -> comm.allReduce(send, receive, count, type, op);
            case GATHER -> comm.gather(send, sendCount, sendType, receive, count, type, root);
            case SCATTER -> comm.scatter(send, sendCount, sendType, receive, count, type, root);
            case ALLGATHER -> comm.allGather(send, sendCount, sendType, receive, count, type);
            case ALLTOALL -> comm.allToAll(send, sendCount, sendType, receive, count, type);
            case ALLTOALLV -> comm.allToAllv(send, sendCounts, sendStarts, sendType, receive, counts, starts, type);
            case REDUCE_SCATTER_BLOCK -> comm.reduceScatterBlock(send, receive, count, type, op);
            case SCAN -> comm.scan(send, receive, count, type, op);
            case NEIGHBOR_ALLTOALL -> comm.neighborAllToAll(send, sendCount, sendType, receive, count, type);
        }
    }

    private void runInPlace() throws MPIException {
        switch (call.collective()) {
            case REDUCE -> comm.reduce(receive, count, type, op, root);
            case ALLREDUCE -> comm.allReduce(receive, count, type, op);
            case GATHER -> comm.gather(receive, count, type, root);
            case SCATTER -> comm.scatter(send, sendCount, sendType, root);
            case ALLGATHER -> comm.allGather(receive, count, type);
            case REDUCE_SCATTER_BLOCK -> comm.reduceScatterBlock(receive, count, type, op);
            case SCAN -> comm.scan(receive, count, type, op);
            default -> run();
        }
    }

    private Request begin() throws MPIException {
        return switch (call.collective()) {
            case BARRIER -> comm.iBarrier();
            case BCAST -> comm.iBcast(ofBroadcast, count, type, root);
            case REDUCE -> comm.iReduce(send, receive, count, type, op, root);
            case ALLREDUCE -> comm.iAllReduce(send, receive, count, type, op);
            case GATHER -> comm.iGather(send, sendCount, sendType, receive, count, type, root);
            case SCATTER -> comm.iScatter(send, sendCount, sendType, receive, count, type, root);
            case ALLGATHER -> comm.iAllGather(send, sendCount, sendType, receive, count, type);
            case ALLTOALL -> comm.iAllToAll(send, sendCount, sendType, receive, count, type);
            case ALLTOALLV -> comm.iAllToAllv(send, sendCounts, sendStarts, sendType, receive, counts, starts, type);
            case REDUCE_SCATTER_BLOCK -> comm.iReduceScatterBlock(send, receive, count, type, op);
            case SCAN -> comm.iScan(send, receive, count, type, op);
            case NEIGHBOR_ALLTOALL -> comm.iNeighborAllToAll(send, sendCount, sendType, receive, count, type);
        };
    }

    private Request beginInPlace() throws MPIException {
        return switch (call.collective()) {
            case REDUCE -> comm.iReduce(receive, count, type, op, root);
            case ALLREDUCE -> comm.iAllReduce(receive, count, type, op);
            case GATHER -> comm.iGather(receive, count, type, root);
            case SCATTER -> comm.iScatter(send, sendCount, sendType, root);
            case ALLGATHER -> comm.iAllGather(receive, count, type);
            case REDUCE_SCATTER_BLOCK -> comm.iReduceScatterBlock(receive, count, type, op);
            case SCAN -> comm.iScan(receive, count, type, op);
            default -> begin();
        };
    }

    private static Part in(Mpi ffm, Part part) {
        return ffm.part(
                part.memory(),
                part.displacement(),
                part.count(),
                ffm.datatype(part.datatype().handle()));
    }
}
