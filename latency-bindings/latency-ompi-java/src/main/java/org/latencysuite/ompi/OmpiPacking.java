package org.latencysuite.ompi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import mpi.MPIException;

/** The jar packs only into a Java array, so this includes the copy to native memory that sending one would make. */
final class OmpiPacking {
    private final mpi.Comm comm;
    private byte[] bytes = {};

    OmpiPacking(mpi.Comm comm) {
        this.comm = comm;
    }

    void pack(OmpiPart data, MemorySegment packed) {
        fit(packed);
        try {
            comm.pack(data.buffer(), data.count(), data.type(), bytes, 0);
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Pack", e);
        }
        MemorySegment.copy(bytes, 0, packed, JAVA_BYTE, 0, Math.toIntExact(packed.byteSize()));
    }

    void unpack(MemorySegment packed, OmpiPart data) {
        fit(packed);
        MemorySegment.copy(packed, JAVA_BYTE, 0, bytes, 0, Math.toIntExact(packed.byteSize()));
        try {
            comm.unpack(bytes, 0, data.buffer(), data.count(), data.type());
        } catch (MPIException e) {
            throw JarCalls.failure("MPI_Unpack", e);
        }
    }

    /** It only grows, so that a round which packs several sizes allocates nothing. */
    private void fit(MemorySegment packed) {
        if (bytes.length < packed.byteSize()) {
            bytes = new byte[JarCalls.narrow(packed.byteSize())];
        }
    }
}
