package org.latencysuite.ffm;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Objects;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.MpiFunction;
import org.latencysuite.mpi.NativeMpi;

/** The library's functions and constants by name. */
final class FfmNative implements NativeMpi {
    /** They return their result, where the others return an error code. */
    private static final String WITHOUT_ERROR_CODE =
            "P?MPI_(Wtime|Wtick|Aint_add|Aint_diff|(?!Status_)\\w+_(c2f|f2c|toint|fromint))";

    @Override
    public boolean has(String function) {
        return function.matches("P?MPIX?_\\w+") && Native.find(function) != 0;
    }

    @Override
    public MpiFunction function(String name) {
        if (!has(name)) {
            throw new MpiException("this MPI has no function " + name + ". Its library is "
                    + Library.get().file() + ".");
        }
        if (name.matches(WITHOUT_ERROR_CODE)) {
            throw new IllegalArgumentException(name + " returns no error code, so it can't be called this way.");
        }
        return new Linked(name, Calls.symbol(name));
    }

    @Override
    public long constant(String name) {
        return Arrays.stream(Constant.values())
                .filter(constant -> constant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Unknown constant '" + name + "'. The known ones are: "
                        + Arrays.toString(Constant.values()) + "."))
                .value();
    }

    @Override
    public Cells cells(int count) {
        return new Words(Arena.ofAuto().allocate(JAVA_LONG, count));
    }

    @Override
    public Status status() {
        return new FfmStatus();
    }

    private record Linked(String name, MemorySegment function) implements MpiFunction {
        @Override
        public void call(long a, long b, long c, long d, long e, long f, long g) {
            Calls.check(name, Native.call(function, a, b, c, d, e, f, g));
        }

        @Override
        public void call(long a, long b, long c, long d, long e, long f, long g, long h) {
            Calls.check(name, Native.call8(function, a, b, c, d, e, f, g, h));
        }

        @Override
        public void call(long... arguments) {
            if (arguments.length > Native.MOST_ARGUMENTS || (arguments.length > 9 && Native.PACKS_ARGUMENTS)) {
                throw new UnsupportedOperationException(
                        name + " can't be called with " + arguments.length + " arguments on this platform.");
            }
            Calls.check(name, Native.callWith(function, arguments));
        }
    }

    private record Words(MemorySegment memory) implements Cells {
        @Override
        public long address() {
            return memory.address();
        }

        @Override
        public long addressOfHandle(int index) {
            return memory.address() + FfmRequests.WIDTH * Objects.checkIndex(index, memory.byteSize() / Long.BYTES);
        }

        @Override
        public int getInt(int index) {
            return memory.getAtIndex(JAVA_INT, index);
        }

        @Override
        public void setInt(int index, int value) {
            memory.setAtIndex(JAVA_INT, index, value);
        }

        @Override
        public long getLong(int index) {
            return memory.getAtIndex(JAVA_LONG, index);
        }

        @Override
        public void setLong(int index, long value) {
            memory.setAtIndex(JAVA_LONG, index, value);
        }

        @Override
        public long getHandle(int index) {
            return Calls.ABI == Abi.MPICH ? getInt(index) : getLong(index);
        }

        @Override
        public void setHandle(int index, long value) {
            Calls.ABI.write(memory, index, value);
        }
    }
}
