package org.latencysuite.spi;

import org.latencysuite.mpi.Part;

/** One rank's buffers for a collective at one size. The blocks of each follow one another, as MPI expects. */
public interface Blocks {
    /** Returns a block to send. A rank that has none may still name block 0, as an argument that MPI ignores. */
    Part outgoing(int block);

    /** Returns a block to receive into, likewise. */
    Part incoming(int block);
}
