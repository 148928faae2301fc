package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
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

/** A communicator. */
final class FfmComm implements Comm {
    private static final MemorySegment SEND = Calls.symbol("MPI_Send");
    private static final MemorySegment SSEND = Calls.symbol("MPI_Ssend");
    private static final MemorySegment BSEND = Calls.symbol("MPI_Bsend");
    private static final MemorySegment RSEND = Calls.symbol("MPI_Rsend");
    private static final MemorySegment BARRIER = Calls.symbol("MPI_Barrier");
    private static final MemorySegment RECV = Calls.symbol("MPI_Recv");
    private static final MemorySegment ISEND = Calls.symbol("MPI_Isend");
    private static final MemorySegment IRECV = Calls.symbol("MPI_Irecv");
    private static final MemorySegment PACK = Calls.symbol("MPI_Pack");
    private static final MemorySegment UNPACK = Calls.symbol("MPI_Unpack");
    private static final long NO_STATUS = Constant.MPI_STATUS_IGNORE.value();
    private static final int PROC_NULL = (int) Constant.MPI_PROC_NULL.value();

    private final FfmMpi mpi;
    private final long handle;
    private @Nullable String closer;
    private OpenObjects.@Nullable Entry entry;
    private @Nullable MemorySegment scratch;

    private FfmComm(FfmMpi mpi, long handle, @Nullable String closer) {
        this.mpi = mpi;
        this.handle = handle;
        this.closer = closer;
        if (closer != null) {
            returnErrors(handle);
            entry = OpenObjects.add("a communicator");
        }
    }

    static FfmComm borrowed(FfmMpi mpi, long handle) {
        return new FfmComm(mpi, handle, null);
    }

    static FfmComm connected(FfmMpi mpi, long handle) {
        return new FfmComm(mpi, handle, "MPI_Comm_disconnect");
    }

    static void returnErrors(long comm) {
        Calls.call("MPI_Comm_set_errhandler", comm, Constant.MPI_ERRORS_RETURN.value());
    }

    @Override
    public Mpi mpi() {
        return mpi;
    }

    @Override
    public int rank() {
        return Calls.intResult("MPI_Comm_rank", handle);
    }

    @Override
    public int size() {
        return Calls.intResult("MPI_Comm_size", handle);
    }

    @Override
    public int remoteSize() {
        return Calls.intResult("MPI_Comm_remote_size", handle);
    }

    @Override
    public boolean isInter() {
        return Calls.intResult("MPI_Comm_test_inter", handle) != 0;
    }

    @Override
    public void send(Part part, int to, int tag) {
        transfer("MPI_Send", SEND, part, to, tag, 0);
    }

    @Override
    public void ssend(Part part, int to, int tag) {
        transfer("MPI_Ssend", SSEND, part, to, tag, 0);
    }

    @Override
    public void bsend(Part part, int to, int tag) {
        transfer("MPI_Bsend", BSEND, part, to, tag, 0);
    }

    @Override
    public void rsend(Part part, int to, int tag) {
        transfer("MPI_Rsend", RSEND, part, to, tag, 0);
    }

    @Override
    public Receiver receiver() {
        return new FfmReceiver(handle);
    }

    @Override
    public void barrier() {
        Calls.check("MPI_Barrier", Native.call(BARRIER, handle, 0, 0, 0, 0, 0, 0));
    }

    @Override
    public void recv(Part part, int from, int tag) {
        transfer("MPI_Recv", RECV, part, from, tag, NO_STATUS);
    }

    @Override
    public void isend(Part part, int to, int tag, Requests requests) {
        transfer("MPI_Isend", ISEND, part, to, tag, ((FfmRequests) requests).next(1));
    }

    @Override
    public void irecv(Part part, int from, int tag, Requests requests) {
        transfer("MPI_Irecv", IRECV, part, from, tag, ((FfmRequests) requests).next(1));
    }

    @Override
    public void isend(Part[] parts, int to, int tag, Requests requests) {
        long request = ((FfmRequests) requests).next(parts.length);
        for (int i = 0; i < parts.length; i++) {
            transfer("MPI_Isend", ISEND, parts[i], to, tag, request + i * FfmRequests.WIDTH);
        }
    }

    @Override
    public void irecv(Part[] parts, int from, int tag, Requests requests) {
        long request = ((FfmRequests) requests).next(parts.length);
        for (int i = 0; i < parts.length; i++) {
            transfer("MPI_Irecv", IRECV, parts[i], from, tag, request + i * FfmRequests.WIDTH);
        }
    }

    @Override
    public void sendrecv(Part outgoing, int to, Part incoming, int from, int tag) {
        ManyArgumentCalls.sendrecv(
                (FfmPart) outgoing,
                to == NOBODY ? PROC_NULL : to,
                (FfmPart) incoming,
                from == NOBODY ? PROC_NULL : from,
                tag,
                handle,
                NO_STATUS);
    }

    @Override
    public Persistent sendInit(Part[] parts, int to, int[] tags) {
        return persistent("MPI_Send_init", parts, to, tags);
    }

    @Override
    public Persistent recvInit(Part[] parts, int from, int[] tags) {
        return persistent("MPI_Recv_init", parts, from, tags);
    }

    @Override
    public void pack(Part data, MemorySegment packed) {
        FfmPart p = (FfmPart) data;
        Calls.check(
                "MPI_Pack",
                Native.call(
                        PACK,
                        p.address(),
                        p.count(),
                        p.type(),
                        packed.address(),
                        packed.byteSize(),
                        cell(0).address(),
                        handle));
    }

    @Override
    public void unpack(MemorySegment packed, Part data) {
        FfmPart p = (FfmPart) data;
        Calls.check(
                "MPI_Unpack",
                Native.call(
                        UNPACK,
                        packed.address(),
                        packed.byteSize(),
                        cell(0).address(),
                        p.address(),
                        p.count(),
                        p.type(),
                        handle));
    }

    @Override
    public long max(long value) {
        MemorySegment cells = cell(value);
        Calls.call(
                "MPI_Allreduce",
                cells.address(),
                cells.address() + Long.BYTES,
                1,
                Constant.MPI_INT64_T.value(),
                Constant.MPI_MAX.value(),
                handle);
        return cells.get(JAVA_LONG, Long.BYTES);
    }

    @Override
    public Persistent prepare(CollectiveCall call) {
        return FfmCollective.prepare(call, this);
    }

    @Override
    public void reduceLocal(Part operand, Part result, Reduction reduction) {
        FfmCollective.reduceLocal((FfmPart) operand, (FfmPart) result, reduction);
    }

    @Override
    public Comm grid(int[] extents, boolean[] periodic) {
        try (Arena arena = Arena.ofConfined()) {
            int[] flags = IntStream.range(0, extents.length)
                    .map(axis -> periodic[axis] ? 1 : 0)
                    .toArray();
            return made(Calls.handleResult(
                    "MPI_Cart_create",
                    handle,
                    extents.length,
                    arena.allocateFrom(JAVA_INT, extents).address(),
                    arena.allocateFrom(JAVA_INT, flags).address(),
                    0));
        }
    }

    @Override
    public Comm dup(Map<String, String> hints) {
        return made(
                hints.isEmpty()
                        ? Calls.handleResult("MPI_Comm_dup", handle)
                        : Calls.withInfo(hints, info -> Calls.handleResult("MPI_Comm_dup_with_info", handle, info)));
    }

    @Override
    public Comm split(int colour, int key) {
        return made(Calls.handleResult("MPI_Comm_split", handle, colour, key));
    }

    @Override
    public Comm interWith(int partner, int tag) {
        return made(
                Calls.handleResult("MPI_Intercomm_create", Constant.MPI_COMM_SELF.value(), 0, handle, partner, tag));
    }

    @Override
    public Comm merge(boolean high) {
        return made(Calls.handleResult("MPI_Intercomm_merge", handle, high ? 1 : 0));
    }

    @Override
    public Comm spawn(List<String> command, Map<String, String> hints) {
        return connected(mpi, DynamicProcesses.spawn(handle, command, hints));
    }

    @Override
    public Comm accept(String port) {
        return connected(mpi, DynamicProcesses.meet(handle, "MPI_Comm_accept", port));
    }

    @Override
    public Comm connect(String port) {
        return connected(mpi, DynamicProcesses.meet(handle, "MPI_Comm_connect", port));
    }

    @Override
    public Window window(MemorySegment memory, Map<String, String> hints) {
        long window = Calls.withInfo(
                hints,
                info -> Calls.handleResult("MPI_Win_create", memory.address(), memory.byteSize(), 1, info, handle));
        return new FfmWindow(window, memory, rank());
    }

    @Override
    public Window allocateWindow(long bytes, Map<String, String> hints) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment base = arena.allocate(JAVA_LONG);
            long window = Calls.withInfo(
                    hints, info -> Calls.handleResult("MPI_Win_allocate", bytes, 1, info, handle, base.address()));
            return new FfmWindow(window, Native.memory(base.get(JAVA_LONG, 0), bytes), rank());
        }
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        if (closer != null) {
            Calls.onHandle(closer, handle);
            closer = null;
            Objects.requireNonNull(entry).freed();
        }
    }

    /** The sends and receives all start with the same six arguments. */
    private void transfer(String name, MemorySegment function, Part part, int rank, int tag, long last) {
        FfmPart p = (FfmPart) part;
        Calls.check(name, Native.call(function, p.address(), p.count(), p.type(), rank, tag, handle, last));
    }

    private Persistent persistent(String function, Part[] parts, int rank, int[] tags) {
        FfmRequests requests = new FfmRequests(parts.length);
        for (int i = 0; i < parts.length; i++) {
            transfer(function, Calls.symbol(function), parts[i], rank, tags[i], requests.next(1));
        }
        return requests.persistent(() -> {});
    }

    /** Returns two words of native memory, the first of them set. */
    private MemorySegment cell(long value) {
        if (scratch == null) {
            scratch = Arena.ofAuto().allocate(JAVA_LONG, 2);
        }
        scratch.set(JAVA_LONG, 0, value);
        return scratch;
    }

    private Comm made(long newHandle) {
        return new FfmComm(mpi, newHandle, "MPI_Comm_free");
    }
}
