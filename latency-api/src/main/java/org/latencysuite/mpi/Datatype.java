package org.latencysuite.mpi;

import java.util.List;
import java.util.Optional;

/** An {@code MPI_Datatype}. A type derived from this one stays valid after this one is closed. */
public interface Datatype extends AutoCloseable {
    /**
     * One block of a struct.
     *
     * @param count how many elements the block has
     * @param offset where it starts, in bytes
     * @param datatype the type of its elements
     */
    record Block(int count, long offset, Datatype datatype) {
        /** Returns the one predefined type that all these blocks are made of, if there is one. */
        public static Optional<Basic> basicOf(List<Block> blocks) {
            List<Optional<Basic>> kinds = blocks.stream()
                    .map(block -> block.datatype.basic())
                    .distinct()
                    .toList();
            return kinds.size() == 1 ? kinds.getFirst() : Optional.empty();
        }
    }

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

    /** Returns the one predefined type that all of this type's data has, if it was built here from just one. */
    Optional<Basic> basic();

    /** Calls {@code MPI_Type_contiguous}. */
    Datatype contiguous(int count);

    /** Calls {@code MPI_Type_vector}. */
    Datatype vector(int count, int blockLength, int stride);

    /** Calls {@code MPI_Type_indexed}. */
    Datatype indexed(int[] blockLengths, int[] displacements);

    /** Calls {@code MPI_Type_create_subarray}, in C order. */
    Datatype subarray(int[] whole, int[] part, int[] start);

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
