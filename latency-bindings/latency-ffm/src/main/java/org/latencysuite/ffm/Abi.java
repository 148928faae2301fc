package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.latencysuite.mpi.MpiException;

/** The binary interfaces of MPI libraries. Their constants are in {@link Constant}. */
enum Abi {
    /** Handles are the addresses of the library's own variables. */
    OPEN_MPI("openmpi"),
    /** Also MVAPICH and Intel MPI. Handles are 32-bit integers, except that of a file. */
    MPICH("mpich"),
    /** That of MPI 5. Handles are pointers, and small numbers where predefined. */
    STANDARD("standard");

    private final String label;

    Abi(String label) {
        this.label = label;
    }

    static Abi named(String name) {
        for (Abi abi : values()) {
            if (abi.label.equalsIgnoreCase(name.strip())) {
                return abi;
            }
        }
        throw new MpiException("Unknown ABI '" + name + "'. The known ones are: openmpi, mpich, standard.");
    }

    ValueLayout handle() {
        return this == MPICH ? JAVA_INT : JAVA_LONG;
    }

    /** Returns the offset of {@code MPI_SOURCE} in a status. {@code MPI_TAG} follows it. */
    long sourceInStatus() {
        return this == MPICH ? 8 : 0;
    }

    long read(MemorySegment handles) {
        return this == MPICH ? handles.get(JAVA_INT, 0) : handles.get(JAVA_LONG, 0);
    }

    void write(MemorySegment handles, int index, long value) {
        if (this == MPICH) {
            handles.setAtIndex(JAVA_INT, index, (int) value);
        } else {
            handles.setAtIndex(JAVA_LONG, index, value);
        }
    }
}
