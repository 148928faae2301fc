package org.latencysuite.internal;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BufferUse;
import org.latencysuite.Sizes;
import org.latencysuite.internal.system.SystemFiles;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Transfer;

/**
 * The memory of one benchmark. The arrays hold the data as its datatype lays it out. The primitive works on the wire
 * buffers, which are the arrays themselves unless the data is packed. With {@code heap}, Java arrays mirror the arrays.
 */
final class Storage {
    private static final long PAGE = 4096;

    private final Shared shared;
    private final Settings settings;
    private final Plan plan;
    private final @Nullable Buffers heap;
    private Buffers arrays;
    private Buffers wire;

    /** Where one round's message lies. Only fresh buffers have anything to free. */
    record Spot(Buffers arrays, long base, Buffers wire, Optional<Buffers> heap, List<Memory> owned) {
        void free() {
            owned.forEach(Memory::close);
        }
    }

    Storage(Shared shared, Settings settings, Plan plan) {
        this.shared = shared;
        this.settings = settings;
        this.plan = plan;
        // Another variant's verification would replace the operands of a primitive that computes.
        this.arrays = shared.buffers(
                        settings.primitive.computes() ? "arrays " + shared.made.size() : "arrays",
                        settings,
                        Plan::arrayBytes)
                .slice(0, plan.arrayBytes());
        this.wire = settings.packs()
                ? shared.buffers("packed", settings, Plan::packedBytes).slice(0, plan.packedBytes())
                : arrays;
        this.heap = settings.heap ? shared.heap() : null;
    }

    /** Returns twice the size of the largest cache, and at least 64 MiB. */
    static long beyondTheCache() {
        long largest = 32 << 20;
        for (Path cache : SystemFiles.list(Path.of("/sys/devices/system/cpu/cpu0/cache"))) {
            largest = Math.max(
                    largest,
                    SystemFiles.read(cache.resolve("size"))
                            .map(Sizes::parseBytes)
                            .orElse(0L));
        }
        return 2 * largest;
    }

    /** Returns the buffers for a primitive that holds on to them, as one with a window does. */
    Buffers lastingWire() {
        if (settings.buffers == BufferUse.FRESH) {
            throw new UnsupportedOperationException("this primitive registers its buffers once, as a window does, so it"
                    + " can't have fresh ones in every round.");
        }
        return wire;
    }

    /** Replaces the buffers for which the primitive brings its own. */
    void takeOver(Transfer transfer) {
        wire = new Buffers(own(transfer.sendBuffer(), wire.send()), own(transfer.receiveBuffer(), wire.receive()));
        arrays = settings.packs() ? arrays : wire;
        if (settings.buffers == BufferUse.ROTATING) {
            // A page that was never written reads faster.
            arrays.send().fill((byte) 0);
            arrays.receive().fill((byte) 0);
        }
    }

    /** Both ranks move in the same way, so a place in one's buffer is the same place in the other's. */
    Spot next(long count) {
        long bytes = plan.messageBytes(count);
        if (settings.buffers == BufferUse.FRESH) {
            List<Memory> owned = new ArrayList<>();
            Buffers fresh = shared.allocate(settings, bytes, owned);
            long packedBytes = plan.packed()
                    .map(layout -> layout.bufferBytes(plan.sent().bytes(count)))
                    .orElse(0L);
            return new Spot(
                    fresh,
                    0,
                    settings.packs() ? shared.allocate(settings, packedBytes, owned) : fresh,
                    Optional.empty(),
                    owned);
        }
        long base = 0;
        if (settings.buffers == BufferUse.ROTATING) {
            // A small message skips a page, which defeats the prefetcher, and every lap uses other cache lines.
            base = bytes < PAGE ? shared.cursor : Math.ceilDiv(shared.cursor, PAGE) * PAGE;
            base = base + bytes > plan.arrayBytes() ? (bytes < PAGE ? (base + bytes) % PAGE : 0) : base;
            shared.cursor = base + bytes + (bytes < PAGE ? PAGE : 0);
        }
        return new Spot(arrays, base, wire, Optional.ofNullable(heap), List.of());
    }

    private MemorySegment own(Optional<MemorySegment> offered, MemorySegment usual) {
        if (offered.isEmpty()) {
            return usual;
        }
        if (!offered.get().isNative() || offered.get().byteSize() < usual.byteSize()) {
            throw new IllegalArgumentException("the primitive's own buffer must be native memory of at least "
                    + usual.byteSize() + " bytes, as the channel's is.");
        }
        if (offered.get().asOverlappingSlice(usual).isEmpty()) {
            shared.releaseIfUnshared(usual);
        }
        return offered.get();
    }

    /** The memory of all the variants of a measurement. They use the same pages, so that none has luckier ones. */
    static final class Shared implements AutoCloseable {
        private final Mpi mpi;
        private final List<Settings> variants;
        private final List<Plan> plans;
        private final Map<String, Buffers> made = new HashMap<>();
        private final List<Memory> owned = new ArrayList<>();
        /** One for all, so that no variant follows in another's warm tracks. */
        private long cursor;

        Shared(Mpi mpi, List<Settings> variants, List<Plan> plans) {
            this.mpi = mpi;
            this.variants = variants;
            this.plans = plans;
        }

        /** As a double, which can't wrap. */
        double bytesNeeded() {
            int copies = 1;
            for (Settings settings : variants) {
                copies = settings.heap || settings.buffers == BufferUse.FRESH ? 2 : copies;
            }
            copies += (int) variants.stream()
                    .skip(1)
                    .filter(settings -> settings.primitive.computes())
                    .count();
            return 2.0 * copies * (double) largest(Plan::arrayBytes) + 2.0 * (double) largest(Plan::packedBytes);
        }

        @Override
        public void close() {
            owned.forEach(Memory::close);
        }

        private Buffers buffers(String use, Settings settings, ToLongFunction<Plan> size) {
            return made.computeIfAbsent(use + settings.allocMem, _ -> allocate(settings, largest(size), owned));
        }

        private Buffers heap() {
            return made.computeIfAbsent("heap", _ -> Buffers.onTheHeap(largest(Plan::arrayBytes)));
        }

        private Buffers allocate(Settings settings, long bytes, List<Memory> owner) {
            owner.add(Buffers.allocate(mpi, settings, bytes));
            MemorySegment send = owner.getLast().segment();
            owner.add(Buffers.allocate(mpi, settings, bytes));
            return new Buffers(send, owner.getLast().segment());
        }

        private void releaseIfUnshared(MemorySegment buffer) {
            for (Iterator<Memory> each = owned.iterator(); variants.size() == 1 && each.hasNext(); ) {
                Memory memory = each.next();
                if (memory.segment().address() == buffer.address()) {
                    memory.close();
                    each.remove();
                }
            }
        }

        private long largest(ToLongFunction<Plan> size) {
            long largest = 0;
            for (Plan plan : plans) {
                largest = Math.max(largest, size.applyAsLong(plan));
            }
            return largest;
        }
    }
}
