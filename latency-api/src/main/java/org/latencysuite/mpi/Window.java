package org.latencysuite.mpi;

/**
 * An {@code MPI_Win} that spans two ranks. The target of every call is the other rank. A {@code target} part gives the
 * displacement, count and datatype in that rank's window; its own memory is not touched.
 */
public interface Window extends AutoCloseable {
    /** Calls {@code MPI_Put}. */
    void put(Part origin, Part target);

    /** Calls {@code MPI_Get}. */
    void get(Part origin, Part target);

    /** Calls {@code MPI_Win_fence}, with no assertion. */
    void fence();

    /** Calls {@code MPI_Win_start}. */
    void start();

    /** Calls {@code MPI_Win_complete}. */
    void complete();

    /** Calls {@code MPI_Win_post}. */
    void post();

    /** Calls {@code MPI_Win_wait}. */
    void await();

    /** Returns the C handle. */
    long handle();

    /** Frees the window. Both ranks call it. */
    @Override
    void close();
}
