package org.latencysuite.mpi;

/** An {@code MPI_Datatype}. A type derived from this one stays valid after this one is closed. */
public interface Datatype extends AutoCloseable {
    /**
     * One block of a struct.
     *
     * @param count how many elements the block has
     * @param offset where it starts, in bytes
     * @param datatype the type of its elements
     */
    record Block(int count, long offset, Datatype datatype) {}

    /**
     * The measures of one element, in bytes.
     *
     * @param size its payload
     * @param lowerBound where it nominally starts
     * @param extent the distance to the next element
     * @param trueLowerBound where its first byte of data lies
     * @param trueExtent the distance from its first byte of data to past its last
     */
    record Shape(long size, long lowerBound, long extent, long trueLowerBound, long trueExtent) {}

    /** Asks MPI for this type's measures. */
    Shape shape();

    /** Calls {@code MPI_Type_contiguous}. */
    Datatype contiguous(int count);

    /** Calls {@code MPI_Type_vector}. */
    Datatype vector(int count, int blockLength, int stride);

    /** Calls {@code MPI_Type_indexed}. */
    Datatype indexed(int[] blockLengths, int[] displacements);

    /** Calls {@code MPI_Type_create_resized}, with bytes. */
    Datatype resized(long lowerBound, long extent);

    /** Calls {@code MPI_Type_commit}, and returns this type. */
    Datatype commit();

    /** Returns the C handle. */
    long handle();

    /** Frees the type, unless it is predefined or an application's. */
    @Override
    void close();
}
