package org.latencysuite.ompi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;

/** A part with the jar's buffer and datatype made in advance. */
record OmpiPart(
        MemorySegment memory, long displacement, int count, Datatype datatype, ByteBuffer buffer, mpi.Datatype type)
        implements Part {
    static OmpiPart of(MemorySegment memory, long displacement, int count, Datatype datatype) {
        if (!memory.isNative()) {
            throw new IllegalArgumentException("MPI needs native memory. Allocate it from an Arena.");
        }
        // The jar ignores a direct buffer's position, so the buffer has to start at the first element.
        ByteBuffer buffer = memory.asSlice(displacement).asByteBuffer().order(ByteOrder.nativeOrder());
        return new OmpiPart(memory, displacement, count, datatype, buffer, OmpiJava.unwrap(datatype));
    }
}
