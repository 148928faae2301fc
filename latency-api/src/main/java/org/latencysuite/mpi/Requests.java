package org.latencysuite.mpi;

/** The non-blocking operations in flight. Starting one adds it here; completing them all makes room again. */
public interface Requests {
    /** Completes all: with {@code MPI_Wait} for one, {@code MPI_Waitall} for more. */
    void await();

    /** Calls {@code MPI_Testall}, and returns whether all are complete. */
    boolean test();

    /**
     * Calls {@code MPI_Waitany}, and returns which one it completed, counting in the order they were started. It
     * returns -1 when none is left, which makes room again.
     */
    int awaitAny();

    /** Calls {@code MPI_Cancel} on all, which must be receives, and completes them. */
    void cancel();
}
