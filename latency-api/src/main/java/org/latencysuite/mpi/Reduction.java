package org.latencysuite.mpi;

/** A predefined {@code MPI_Op}. It takes a predefined datatype of numbers. */
public enum Reduction {
    /** {@code MPI_SUM}. */
    SUM,
    /** {@code MPI_PROD}. */
    PROD,
    /** {@code MPI_MIN}. */
    MIN,
    /** {@code MPI_MAX}. */
    MAX
}
