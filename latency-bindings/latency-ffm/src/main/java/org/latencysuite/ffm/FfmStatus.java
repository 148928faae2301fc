package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.NativeMpi;

/** An {@code MPI_Status}, with a word after it for the calls' other results. */
final class FfmStatus implements NativeMpi.Status {
    /** More than any ABI's takes. */
    static final int BYTES = 64;

    private static final MemorySegment GET_COUNT = Calls.symbol("MPI_Get_count");

    private final MemorySegment memory = Arena.ofAuto().allocate(BYTES + Long.BYTES, Long.BYTES);
    private final long address = memory.address();

    @Override
    public long address() {
        return address;
    }

    @Override
    public int source() {
        return memory.get(JAVA_INT, Calls.ABI.sourceInStatus());
    }

    @Override
    public int tag() {
        return memory.get(JAVA_INT, Calls.ABI.sourceInStatus() + Integer.BYTES);
    }

    @Override
    public int count(Datatype datatype) {
        Calls.check("MPI_Get_count", Native.call(GET_COUNT, address, datatype.handle(), addressOfResult(), 0, 0, 0, 0));
        return result();
    }

    long addressOfResult() {
        return address + BYTES;
    }

    int result() {
        return memory.get(JAVA_INT, BYTES);
    }
}
