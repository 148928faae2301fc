package org.latencysuite.transfers;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.Window;

/**
 * {@code MPI_Win_allocate}, with the cause when there is no room. Most MPIs put the windows of a host's ranks in
 * {@code /dev/shm}, which is small in a container. Some don't, so nothing is refused before MPI has tried.
 */
final class WindowAllocation {
    private static final Path ROOT = Path.of("/");
    private static final long CHUNK = 1 << 30;

    private WindowAllocation() {}

    /** Returns a window whose memory can be written. Both ranks call this. */
    static Window allocate(Comm pair, long bytes, Map<String, String> hints) {
        String roomBefore = MemoryLimits.ofSharedMemory(ROOT, Long.MAX_VALUE);
        Window window;
        try {
            window = pair.allocateWindow(bytes, hints);
        } catch (MpiException e) {
            // Open MPI says no more than "invalid window".
            String limits = limits(bytes);
            throw limits.isEmpty() ? e : new MpiException(noRoom(bytes) + " (" + e.getMessage() + ")." + limits, e);
        }
        if (pair.max(canBeWritten(window.memory()) ? 0 : 1) != 0) {
            window.close();
            throw new MpiException(noRoom(bytes) + "." + roomBefore);
        }
        return window;
    }

    private static String noRoom(long bytes) {
        return "a window of " + bytes
                + " bytes on each rank doesn't fit, so take smaller sizes or a window from create";
    }

    private static String limits(long bytes) {
        // Open MPI wants a twentieth to spare, and puts its own state beside the windows.
        return MemoryLimits.ofSharedMemory(ROOT, 2 * bytes + bytes / 8 + (1 << 20)) + MemoryLimits.ofProcess(ROOT);
    }

    /**
     * MPICH maps a file without reserving its pages, and a write to one that can't be had is a bus error. When the
     * kernel does the writing, it is an error code.
     */
    private static boolean canBeWritten(MemorySegment memory) {
        try (FileInputStream zeros = new FileInputStream("/dev/zero")) {
            for (long at = 0; at < memory.byteSize(); ) {
                ByteBuffer rest = memory.asSlice(at, Math.min(CHUNK, memory.byteSize() - at))
                        .asByteBuffer();
                int read = zeros.getChannel().read(rest);
                if (read <= 0) {
                    break;
                }
                at += read;
            }
            return true;
        } catch (FileNotFoundException noWayToTell) {
            return true;
        } catch (IOException badAddress) {
            return false;
        }
    }
}
