package org.latencysuite.ffm;

import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;

/** A part with its address and its datatype's handle worked out in advance. */
record FfmPart(MemorySegment memory, long displacement, int count, Datatype datatype, long address, long type)
        implements Part {
    static FfmPart of(MemorySegment memory, long displacement, int count, Datatype datatype) {
        if (!memory.isNative()) {
            throw new IllegalArgumentException("MPI needs native memory. Allocate it from an Arena.");
        }
        return new FfmPart(memory, displacement, count, datatype, memory.address() + displacement, datatype.handle());
    }
}
