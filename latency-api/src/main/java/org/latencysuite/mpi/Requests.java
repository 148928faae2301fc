package org.latencysuite.mpi;

/** The non-blocking operations in flight. Starting one adds it here; completing them all makes room again. */
public interface Requests {
    /** Completes all: with {@code MPI_Wait} for one, {@code MPI_Waitall} for more. */
    void await();

    /** Calls {@code MPI_Testall}, and returns whether all are complete. */
    boolean test();
}
