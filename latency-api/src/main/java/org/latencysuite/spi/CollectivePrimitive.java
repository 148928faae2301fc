package org.latencysuite.spi;

import java.util.Optional;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Reduction;

/**
 * Makes the MPI calls of one round among any number of ranks. It says what each rank sends and must hold afterwards;
 * buffers, verification, the common start and the statistics come from the library.
 */
public interface CollectivePrimitive extends BuildingBlock<CollectivePrimitive> {
    /**
     * Returns what a round does to the buffers of one of so many ranks. It is asked about other ranks too.
     *
     * @throws IllegalArgumentException if it can't run on that many
     */
    Flow flow(int rank, int ranks);

    /**
     * Sets up what a whole benchmark needs. All ranks call it at the same time.
     *
     * @param comm the ranks that measure. It carries nothing but this primitive's messages, so any tag is free
     * @implSpec When MPI refuses something here on all ranks, the benchmark counts as unsupported and a run goes on
     *     with its next one.
     */
    CollectiveTransfer open(Comm comm);

    /** Returns how it combines elements, if it does. It then takes predefined numbers, by default {@code float}. */
    default Optional<Reduction> reduction() {
        return Optional.empty();
    }

    /**
     * Returns how many blocks a size is divided into. With 1, a size is that of each block. With 0 the primitive moves
     * no data, as a barrier doesn't, and its only size is 0.
     */
    default int blocksPerSize(int ranks) {
        return 1;
    }
}
