package org.latencysuite.mpi;

/** What a program promises MPI about its threads. Each level allows those before it, and may cost more. */
public enum ThreadLevel {
    /** {@code MPI_THREAD_SINGLE}, as {@code MPI_Init} gives. */
    SINGLE,
    /** {@code MPI_THREAD_FUNNELED}: only the thread that started MPI calls it. */
    FUNNELED,
    /** {@code MPI_THREAD_SERIALIZED}: one thread at a time calls it. */
    SERIALIZED,
    /** {@code MPI_THREAD_MULTIPLE}: any threads call it at once. */
    MULTIPLE
}
