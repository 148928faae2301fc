package org.latencysuite.mpi;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** An {@code MPI_Comm}. A communicator made from this one returns its errors, as exceptions. */
public interface Comm extends AutoCloseable {
    /** Stands for {@code MPI_PROC_NULL} in {@link #sendrecv}. */
    int NOBODY = Integer.MIN_VALUE;

    /** Returns the MPI that this communicator belongs to. */
    Mpi mpi();

    /** Returns this process's rank in the local group. */
    int rank();

    /** Returns the size of the local group. */
    int size();

    /** Returns the size of an inter-communicator's other group. */
    int remoteSize();

    /** Returns whether this is an inter-communicator. */
    boolean isInter();

    /** Calls {@code MPI_Send}. */
    void send(Part part, int to, int tag);

    /** Calls {@code MPI_Ssend}. */
    void ssend(Part part, int to, int tag);

    /** Calls {@code MPI_Bsend}, which needs {@link Mpi#attachBuffer}. */
    void bsend(Part part, int to, int tag);

    /** Calls {@code MPI_Rsend}. The receive must have been posted. */
    void rsend(Part part, int to, int tag);

    /** Returns a new object for probes, wildcards and a message's status. */
    Receiver receiver();

    /** Calls {@code MPI_Barrier}. */
    void barrier();

    /** Calls {@code MPI_Recv}. */
    void recv(Part part, int from, int tag);

    /** Calls {@code MPI_Sendrecv}. Either rank may be {@link #NOBODY}. */
    void sendrecv(Part outgoing, int to, Part incoming, int from, int tag);

    /** Calls {@code MPI_Isend}. */
    void isend(Part part, int to, int tag, Requests requests);

    /** Calls {@code MPI_Isend} for each part. For many, it is quicker than a loop of single calls. */
    default void isend(Part[] parts, int to, int tag, Requests requests) {
        for (Part part : parts) {
            isend(part, to, tag, requests);
        }
    }

    /** Calls {@code MPI_Irecv}. */
    void irecv(Part part, int from, int tag, Requests requests);

    /** Calls {@code MPI_Irecv} for each part. For many, it is quicker than a loop of single calls. */
    default void irecv(Part[] parts, int from, int tag, Requests requests) {
        for (Part part : parts) {
            irecv(part, from, tag, requests);
        }
    }

    /** Calls {@code MPI_Send_init} for each part, with the tag at the same index. */
    Persistent sendInit(Part[] parts, int to, int[] tags);

    /** Calls {@code MPI_Recv_init} for each part, with the tag at the same index. */
    Persistent recvInit(Part[] parts, int from, int[] tags);

    /** Calls {@code MPI_Send_init} for each part. With one tag for several, MPI may send them in any order. */
    default Persistent sendInit(Part[] parts, int to, int tag) {
        return sendInit(parts, to, sameTag(parts, tag));
    }

    /** Calls {@code MPI_Recv_init} for each part. With one tag for several, MPI may fill them in any order. */
    default Persistent recvInit(Part[] parts, int from, int tag) {
        return recvInit(parts, from, sameTag(parts, tag));
    }

    /** Calls {@code MPI_Pack}, into native memory of the data's size. */
    void pack(Part data, MemorySegment packed);

    /** Calls {@code MPI_Unpack}, from native memory of the data's size. */
    void unpack(MemorySegment packed, Part data);

    /** Returns the largest of all ranks' values, by {@code MPI_Allreduce} on an intra-communicator. */
    long max(long value);

    /**
     * Makes a collective ready, so that each start costs no more than the call. All ranks prepare it in the same order.
     *
     * @throws MpiException if this MPI lacks the function
     */
    Persistent prepare(CollectiveCall call);

    /** Calls {@code MPI_Reduce_local}, which combines {@code operand} into {@code result} on this rank alone. */
    void reduceLocal(Part operand, Part result, Reduction reduction);

    /** Calls {@code MPI_Cart_create}, without reordering the ranks. */
    Comm grid(int[] extents, boolean[] periodic);

    /** Calls {@code MPI_Comm_dup}, or {@code MPI_Comm_dup_with_info} when there are hints. */
    Comm dup(Map<String, String> hints);

    /** Calls {@code MPI_Comm_split} on an intra-communicator, with a colour of 0 or more. */
    Comm split(int colour, int key);

    /** Calls {@code MPI_Intercomm_create} between this process alone and one other rank of this intra-communicator. */
    Comm interWith(int partner, int tag);

    /** Calls {@code MPI_Intercomm_merge}. */
    Comm merge(boolean high);

    /** Calls {@code MPI_Comm_spawn} for one process, with rank 0 as the root. */
    Comm spawn(List<String> command, Map<String, String> hints);

    /** Calls {@code MPI_Comm_accept}, with rank 0 as the root. */
    Comm accept(String port);

    /** Calls {@code MPI_Comm_connect}, with rank 0 as the root. */
    Comm connect(String port);

    /** Calls {@code MPI_Win_create} on an intra-communicator of two ranks, with displacements in bytes. */
    Window window(MemorySegment memory, Map<String, String> hints);

    /** Calls {@code MPI_Win_allocate} likewise. The window's memory has at least this many bytes. */
    Window allocateWindow(long bytes, Map<String, String> hints);

    /** Returns the C handle. */
    long handle();

    /**
     * Frees the communicator, or disconnects it if it came from spawn, accept, connect or join. A predefined one or an
     * application's is left alone.
     */
    @Override
    void close();

    private static int[] sameTag(Part[] parts, int tag) {
        int[] tags = new int[parts.length];
        Arrays.fill(tags, tag);
        return tags;
    }
}
