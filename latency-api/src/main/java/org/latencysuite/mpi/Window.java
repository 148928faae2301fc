package org.latencysuite.mpi;

import java.lang.foreign.MemorySegment;

/**
 * An {@code MPI_Win} that spans two ranks. The target of every call is the other rank. A {@code target} part gives the
 * displacement, count and datatype in that rank's window; its own memory is not touched.
 */
public interface Window extends AutoCloseable {
    /** Calls {@code MPI_Put}. */
    void put(Part origin, Part target);

    /** Calls {@code MPI_Get}. */
    void get(Part origin, Part target);

    /** Calls {@code MPI_Accumulate} with {@code MPI_SUM}, on a datatype whose basic elements are all of one type. */
    void accumulate(Part origin, Part target);

    /** Calls {@code MPI_Get_accumulate} likewise, which also gives what the target held before. */
    void getAccumulate(Part origin, Part result, Part target);

    /** Calls {@code MPI_Fetch_and_op} with {@code MPI_SUM}, on one element. */
    void fetchAndAdd(Part origin, Part result, Part target);

    /** Calls {@code MPI_Compare_and_swap}, on one element. */
    void compareAndSwap(Part origin, Part compare, Part result, Part target);

    /** Calls {@code MPI_Win_lock} for a shared lock on the other rank's window. */
    void lock();

    /** Calls {@code MPI_Win_unlock}. */
    void unlock();

    /** Calls {@code MPI_Win_flush}. */
    void flush();

    /**
     * Makes this rank's own stores and the other's completed accesses visible to each other, by locking and unlocking
     * its own window. Passive-target epochs need it around local access; it isn't meant to be timed.
     */
    void synchronise();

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

    /** Returns the memory that this rank exposes. */
    MemorySegment memory();

    /** Returns the C handle. */
    long handle();

    /** Frees the window. Both ranks call it. */
    @Override
    void close();
}
