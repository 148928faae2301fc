package org.latencysuite.mpi;

/** MPI's collective operations, by their names without {@code MPI_}. */
public enum Collective {
    /** No rank leaves before all have come. */
    BARRIER,
    /** The root's block goes to all. */
    BCAST,
    /** The root gets the reduction of all ranks' blocks. */
    REDUCE,
    /** All get the reduction of all ranks' blocks. */
    ALLREDUCE,
    /** The root gets every rank's block. */
    GATHER,
    /** Every rank gets one of the root's blocks. */
    SCATTER,
    /** All get every rank's block. */
    ALLGATHER,
    /** Every rank gets one block of every rank. */
    ALLTOALL,
    /** As {@link #ALLTOALL}, through the call that takes counts and displacements. */
    ALLTOALLV,
    /** Every rank gets the reduction of one block of every rank. */
    REDUCE_SCATTER_BLOCK,
    /** Every rank gets the reduction of the blocks of the ranks up to itself. */
    SCAN,
    /** On a {@linkplain Comm#grid grid}, every rank gets one block of each neighbour. */
    NEIGHBOR_ALLTOALL
}
