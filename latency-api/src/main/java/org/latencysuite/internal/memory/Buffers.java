package org.latencysuite.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;

/** A send and a receive buffer. */
record Buffers(MemorySegment send, MemorySegment receive) {
    /** A multiple of every platform's page size. */
    private static final long ALIGNMENT = 64 * 1024;

    /** Returns page-aligned native memory. It has been written, so that no page is first touched inside the clock. */
    static Memory allocate(Mpi mpi, Specification specification, long bytes) {
        try {
            if (specification.get(Facts.ALLOC_MEM)) {
                Memory block = mpi.allocMem(bytes + ALIGNMENT, specification.hints());
                long skipped = Math.floorMod(-block.segment().address(), ALIGNMENT);
                return new Owned(block.segment().asSlice(skipped, bytes).fill((byte) 0), block::close);
            }
            Arena arena = Arena.ofConfined();
            return new Owned(arena.allocate(bytes, ALIGNMENT), arena::close);
        } catch (OutOfMemoryError | MpiException e) {
            throw new IllegalArgumentException(
                    "a buffer of " + bytes + " bytes can't be had (" + e.getMessage()
                            + "). Take smaller sizes, or raise the process's memory limit."
                            + MemoryLimits.ofProcess(Path.of("/")),
                    e);
        }
    }

    static Buffers onTheHeap(long bytes) {
        try {
            int words = Math.toIntExact(Math.ceilDiv(bytes, Long.BYTES));
            return new Buffers(MemorySegment.ofArray(new long[words]), MemorySegment.ofArray(new long[words]));
        } catch (OutOfMemoryError | ArithmeticException e) {
            throw new IllegalArgumentException(
                    "two Java arrays of " + bytes + " bytes can't be had. Take smaller sizes, or raise -Xmx.", e);
        }
    }

    Buffers slice(long from, long bytes) {
        return new Buffers(send.asSlice(from, bytes), receive.asSlice(from, bytes));
    }

    void fill() {
        send.fill((byte) 0);
        receive.fill((byte) 0);
    }

    private record Owned(MemorySegment segment, Runnable free) implements Memory {
        @Override
        public void close() {
            free.run();
        }
    }
}
