package org.latencysuite.mpi;

/** Persistent requests, which start and complete together; or a collective that is ready to run again and again. */
public interface Persistent extends AutoCloseable {
    /** Starts all: with {@code MPI_Start} for one, {@code MPI_Startall} for more. */
    void start();

    /** Completes all: with {@code MPI_Wait} for one, {@code MPI_Waitall} for more. */
    void await();

    /** Frees them. */
    @Override
    void close();
}
