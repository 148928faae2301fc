package org.latencysuite.mpi;

/**
 * Probes and receives on a communicator, with wildcards, and keeps the status of the last message that it found. One
 * thread at a time uses it.
 */
public interface Receiver {
    /** Stands for {@code MPI_ANY_SOURCE} or {@code MPI_ANY_TAG}. */
    int ANY = Integer.MIN_VALUE + 1;

    /** Calls {@code MPI_Recv}. */
    void recv(Part part, int from, int tag);

    /** Calls {@code MPI_Probe}. */
    void probe(int from, int tag);

    /** Calls {@code MPI_Iprobe}, and returns whether there is a message. */
    boolean iprobe(int from, int tag);

    /** Calls {@code MPI_Mprobe}, which keeps the message for {@link #mrecv}. */
    void mprobe(int from, int tag);

    /** Calls {@code MPI_Improbe}, and returns whether it has kept a message for {@link #mrecv}. */
    boolean improbe(int from, int tag);

    /** Calls {@code MPI_Mrecv} on the message that was kept last. */
    void mrecv(Part part);

    /** Returns who sent the last message that was found. */
    int source();

    /** Returns its tag. */
    int tag();

    /** Returns its number of elements, by {@code MPI_Get_count}. */
    int count(Datatype datatype);
}
