package org.latencysuite.internal;

import java.lang.foreign.Arena;
import org.latencysuite.mpi.Memory;
import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import java.nio.file.Path;
import org.latencysuite.spi.Transfer;

/** A benchmark's send and receive buffers: native, separate and page-aligned. */
final class Buffers implements AutoCloseable {
    /** A multiple of every platform's page size. */
    private static final long ALIGNMENT = 64 * 1024;

    private final Mpi mpi;
    private final Settings settings;
    private final Buffer send = new Buffer();
    private final Buffer receive = new Buffer();

    Buffers(Mpi mpi, Settings settings) {
        this.mpi = mpi;
        this.settings = settings;
    }

    /** Says so if two buffers won't fit. Linux would grant them anyway, and kill the process when it writes to them. */
    static Optional<String> shortage(long bytesEach, boolean sameHost) {
        long available = SystemFiles.field(Path.of("/proc/meminfo"), "MemAvailable")
                .map(text -> 1024 * Long.parseLong(text.replace("kB", "").strip()))
                .orElse(Long.MAX_VALUE);
        int buffers = sameHost ? 4 : 2;
        return bytesEach <= available / buffers
                ? Optional.empty()
                : Optional.of("this host has " + available + " bytes of memory available, too few for " + buffers
                        + " buffers of " + bytesEach + ". Take smaller sizes.");
    }

    void allocate(long bytesEach) {
        try {
            send.allocate(bytesEach);
            receive.allocate(bytesEach);
        } catch (OutOfMemoryError | MpiException e) {
            throw new IllegalArgumentException(
                    "two buffers of " + bytesEach + " bytes can't be had (" + e.getMessage()
                            + "). Take smaller sizes, or raise the process's memory limit.",
                    e);
        }
    }

    /** Replaces the buffers for which the primitive brings its own. */
    void takeOver(Transfer transfer) {
        transfer.sendBuffer().ifPresent(send::replace);
        transfer.receiveBuffer().ifPresent(receive::replace);
    }

    MemorySegment send() {
        return send.memory;
    }

    MemorySegment receive() {
        return receive.memory;
    }

    @Override
    public void close() {
        send.free();
        receive.free();
    }

    private final class Buffer {
        private MemorySegment memory = MemorySegment.NULL;
        private @Nullable Runnable owner;

        void allocate(long bytes) {
            if (settings.allocMem) {
                Memory block = mpi.allocMem(bytes + ALIGNMENT, settings.hints);
                owner = block::close;
                memory = block.segment().asSlice(Math.floorMod(-block.segment().address(), ALIGNMENT), bytes);
            } else {
                Arena arena = Arena.ofConfined();
                owner = arena::close;
                memory = arena.allocate(bytes, ALIGNMENT);
            }
        }

        void replace(MemorySegment own) {
            if (!own.isNative() || own.byteSize() < memory.byteSize()) {
                throw new IllegalArgumentException("the primitive's own buffer must be native memory of at least "
                        + memory.byteSize() + " bytes, as the channel's is.");
            }
            if (own.asOverlappingSlice(memory).isEmpty()) {
                free();
            }
            memory = own;
        }

        void free() {
            if (owner != null) {
                owner.run();
                owner = null;
            }
        }
    }
}
