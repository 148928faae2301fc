package org.latencysuite.internal.probe;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.latencysuite.internal.team.Team;

/** Passes cache lines to and fro between two ranks on one host, through a small mapped file. */
final class CacheLines {
    /** Each hop has a line of its own, since each line has its own way through the processor. */
    static final int HOPS = 128;

    /** Two lines apart, since processors fetch them in pairs. */
    private static final int SPACING = 128;

    private static final int BYTES = HOPS * SPACING;

    /**
     * A few milliseconds. A partner that takes longer has no core, and spinning would keep it from getting this one.
     */
    private static final int MOST_SPINS = 1 << 17;

    /** After the shared lines, each rank has as many to rehearse on. */
    private static final int FILE_BYTES = 3 * BYTES;

    private final ByteBuffer memory;

    private final boolean first;

    private long laps;

    private CacheLines(ByteBuffer memory, boolean first) {
        this.memory = memory;
        this.first = first;
    }

    /** Returns nothing on both ranks if they see different files, as in two containers, or none can be made. */
    static Optional<CacheLines> share(Team pair, Arena arena) {
        Path folder =
                Path.of(Files.isWritable(Path.of("/dev/shm")) ? "/dev/shm" : System.getProperty("java.io.tmpdir"));
        Path file = folder.resolve(
                "latency-control-" + Long.toHexString(pair.broadcast(new SplittableRandom().nextLong())));
        Optional<ByteBuffer> memory = pair.leads() ? map(file, true, arena) : Optional.empty();
        try {
            if (!pair.any(pair.leads() && memory.isEmpty()) && !pair.leads()) {
                memory = map(file, false, arena);
            }
            return pair.any(memory.isEmpty())
                    ? Optional.empty()
                    : Optional.of(new CacheLines(memory.orElseThrow(), pair.leads()));
        } finally {
            if (pair.leads()) {
                file.toFile().delete();
            }
        }
    }

    /** Returns a call that takes every path of a lap, without a partner. The kind of memory is part of those paths. */
    Runnable rehearsal() {
        ByteBuffer own = memory.slice(first ? BYTES : 2 * BYTES, BYTES);
        CacheLines[] both = {new CacheLines(own, true), new CacheLines(own, false)};
        return () -> {
            // The first waits in vain, and the second finds all that it waits for.
            both[0].lap(8);
            both[1].lap(8);
        };
    }

    /** Returns the middle of three laps' nanoseconds on the first rank, or 0 if the partner didn't keep up. */
    long lapNanos() {
        long a = timedLap();
        long b = timedLap();
        long c = timedLap();
        return a == 0 || b == 0 || c == 0 ? 0 : Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }

    private long timedLap() {
        long start = System.nanoTime();
        return lap(MOST_SPINS) ? System.nanoTime() - start : 0;
    }

    /** Out of spins, a rank goes on without waiting, which lets its partner through too. */
    private boolean lap(int mostSpins) {
        laps++;
        int spins = mostSpins;
        for (int trip = 0; trip < HOPS / 2; trip++) {
            // Triangular numbers visit every line once, in an order that no prefetcher follows.
            int there = ((trip * (trip + 1) / 2) & (HOPS / 2 - 1)) * SPACING;
            int back = there + BYTES / 2;
            if (first) {
                memory.putLong(there, laps);
            }
            // The fences keep the accesses in order, and take the JIT far less time than a VarHandle's would.
            VarHandle.releaseFence();
            for (int awaited = first ? back : there; spins > 0 && memory.getLong(awaited) < laps; ) {
                spins--;
                // Without it the processor runs ahead by guesswork, and readings of one state differ by a third.
                Thread.onSpinWait();
                VarHandle.acquireFence();
            }
            VarHandle.acquireFence();
            if (!first) {
                memory.putLong(back, laps);
                VarHandle.releaseFence();
            }
        }
        return spins > 0;
    }

    private static Optional<ByteBuffer> map(Path file, boolean create, Arena arena) {
        Set<StandardOpenOption> options = EnumSet.of(StandardOpenOption.READ, StandardOpenOption.WRITE);
        if (create) {
            options.add(StandardOpenOption.CREATE_NEW);
        }
        try (FileChannel channel = FileChannel.open(
                file, options, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))) {
            // Written, not just mapped: on a full disk, touching the mapping would kill the process.
            boolean whole = !create || channel.write(ByteBuffer.allocate(FILE_BYTES)) == FILE_BYTES;
            return whole
                    ? Optional.of(channel.map(FileChannel.MapMode.READ_WRITE, 0, FILE_BYTES, arena)
                            .asByteBuffer())
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
