package org.latencysuite.mpi;

import java.lang.foreign.MemorySegment;

/** The buffer, count and datatype of one MPI call, made ready so that the call costs nothing extra. */
public interface Part {
    /** Returns the whole buffer that this part lies in. */
    MemorySegment memory();

    /** Returns how many bytes into {@link #memory} the first element starts. */
    long displacement();

    /** Returns the address that MPI is given, for {@link NativeMpi}. */
    default long address() {
        return memory().address() + displacement();
    }

    /** Returns the number of elements. */
    int count();

    /** Returns the type of the elements. */
    Datatype datatype();
}
