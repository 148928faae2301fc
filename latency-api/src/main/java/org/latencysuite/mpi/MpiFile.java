package org.latencysuite.mpi;

/** An {@code MPI_File} that is open for writing. */
public interface MpiFile extends AutoCloseable {
    /** Calls {@code MPI_File_write_at}, and returns how many bytes MPI says it wrote. */
    int writeAt(long offset, byte[] bytes);

    @Override
    void close();
}
