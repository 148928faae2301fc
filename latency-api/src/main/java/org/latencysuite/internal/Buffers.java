package org.latencysuite.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Optional;
import org.latencysuite.internal.system.SystemFiles;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;

/** A send and a receive buffer. */
record Buffers(MemorySegment send, MemorySegment receive) {
    /** A multiple of every platform's page size. */
    private static final long ALIGNMENT = 64 * 1024;

    /** Says so if this much won't fit. Linux would grant it anyway, and kill the process when it writes there. */
    static Optional<String> shortage(double bytesPerRank, int ranks) {
        Optional<String> kilobytes = SystemFiles.field(Path.of("/proc/meminfo"), "MemAvailable");
        long available = kilobytes.isEmpty()
                ? Long.MAX_VALUE
                : 1024 * Long.parseLong(kilobytes.get().replace("kB", "").strip());
        long needed = (long) (bytesPerRank * ranks);
        return needed <= available
                ? Optional.empty()
                : Optional.of("this host has " + available + " bytes of memory available, and the buffers need "
                        + needed + ". Take smaller sizes.");
    }

    /** Returns page-aligned native memory. */
    static Memory allocate(Mpi mpi, Settings settings, long bytes) {
        try {
            if (settings.allocMem) {
                Memory block = mpi.allocMem(bytes + ALIGNMENT, settings.hints);
                long skipped = Math.floorMod(-block.segment().address(), ALIGNMENT);
                return new Owned(block.segment().asSlice(skipped, bytes), block::close);
            }
            Arena arena = Arena.ofConfined();
            return new Owned(arena.allocate(bytes, ALIGNMENT), arena::close);
        } catch (OutOfMemoryError | MpiException e) {
            throw new IllegalArgumentException(
                    "a buffer of " + bytes + " bytes can't be had (" + e.getMessage()
                            + "). Take smaller sizes, or raise the process's memory limit.",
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

    private record Owned(MemorySegment segment, Runnable free) implements Memory {
        @Override
        public void close() {
            free.run();
        }
    }
}
