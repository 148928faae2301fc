package org.latencysuite.mpi;

import java.lang.foreign.MemorySegment;

/** Native memory that has to be given back. */
public interface Memory extends AutoCloseable {
    /** Returns the memory, which is valid until {@link #close}. */
    MemorySegment segment();

    @Override
    void close();
}
