package org.latencysuite.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.mpi.Memory;
import org.latencysuite.mpi.Mpi;

/** The memory of all the variants of a measurement. They use the same pages, so that none has luckier ones. */
public final class BufferPool implements AutoCloseable {
    private final Mpi mpi;
    private final List<Plan> plans;
    private final Map<List<Object>, Buffers> made = new HashMap<>();
    private final List<Memory> owned = new ArrayList<>();
    /** Where rotating buffers go on. One for all, so that no variant finds the cache warmed by another. */
    private long cursor;

    private long lap;

    private enum Use {
        ARRAYS,
        PACKED,
        HEAP
    }

    public BufferPool(Mpi mpi, List<Plan> plans) {
        this.mpi = mpi;
        this.plans = plans;
    }

    /** Returns how much memory it will take, as a double, which can't wrap. */
    public double bytes() {
        int copies = 1;
        for (Plan plan : plans) {
            Specification specification = plan.specification();
            if (specification.get(Facts.HEAP) || specification.get(Facts.BUFFERS) == BufferPolicy.FRESH) {
                copies = 2;
            }
        }
        for (Plan plan : plans.subList(1, plans.size())) {
            copies += plan.specification().primitive().computes() ? 1 : 0;
        }
        return 2 * (copies * (double) largest(Use.ARRAYS) + (double) largest(Use.PACKED));
    }

    @Override
    public void close() {
        owned.forEach(Memory::close);
    }

    /** Returns a variant's arrays, with a spare page, so that memory of the same size can be aligned. */
    Buffers arrays(Plan plan) {
        // Another variant's verification would replace the operands of a primitive that computes.
        int owner = plan.specification().primitive().computes() ? made.size() : -1;
        return shared(Use.ARRAYS, owner, plan).slice(0, withSparePage(plan.arrayBytes()));
    }

    Buffers packed(Plan plan) {
        return shared(Use.PACKED, -1, plan).slice(0, withSparePage(plan.packedBytes()));
    }

    Buffers heap() {
        return made.computeIfAbsent(List.of(Use.HEAP), _ -> Buffers.onTheHeap(largest(Use.ARRAYS)));
    }

    /** Allocates buffers that aren't the pool's. */
    Buffers allocate(Plan plan, long bytes, List<Memory> owner) {
        owner.add(Buffers.allocate(mpi, plan.specification(), bytes));
        MemorySegment send = owner.getLast().segment();
        owner.add(Buffers.allocate(mpi, plan.specification(), bytes));
        return new Buffers(send, owner.getLast().segment());
    }

    /** Frees a buffer that a primitive has replaced, unless another variant may use it. */
    void releaseIfUnshared(MemorySegment buffer) {
        for (Iterator<Memory> each = owned.iterator(); plans.size() == 1 && each.hasNext(); ) {
            Memory memory = each.next();
            if (memory.segment().address() == buffer.address()) {
                memory.close();
                each.remove();
            }
        }
    }

    /** Returns the next place for a message in rotating buffers of this size. All ranks move alike. */
    long rotate(long messageBytes, long bufferBytes) {
        long stride = stride(messageBytes);
        long base = Math.ceilDiv(cursor, stride) * stride;
        if (base + stride > bufferBytes) {
            base = 0;
            lap++;
        }
        cursor = base + stride;
        if (messageBytes > Layout.PAGE) {
            return base;
        }
        // Laps take the skipped pages in turn, and other cache lines of each, so that all of the buffer is passed
        // through.
        return base + lap % 2 * Layout.PAGE + (base / stride + lap / 2) % (Layout.PAGE / messageBytes) * messageBytes;
    }

    /** Returns how many places it takes a rotating message to get to every page that it ever will. */
    static long placesOnAllPages(long messageBytes, long bufferBytes) {
        return bufferBytes / stride(messageBytes) * (messageBytes > Layout.PAGE ? 1 : 2);
    }

    /**
     * Returns the distance between the places of a rotating message. A small one skips a page, to defeat the
     * prefetcher.
     */
    private static long stride(long messageBytes) {
        return Math.max(2 * Layout.PAGE, Layout.wholePages(messageBytes));
    }

    private Buffers shared(Use use, int owner, Plan plan) {
        return made.computeIfAbsent(
                List.of(use, owner, plan.specification().get(Facts.ALLOC_MEM)),
                _ -> allocate(plan, withSparePage(largest(use)), owned));
    }

    /** In whole pages, so that an MPI that puts the ranks' windows side by side gives each the same alignment. */
    private static long withSparePage(long bytes) {
        return Layout.wholePages(bytes) + Layout.PAGE;
    }

    private long largest(Use use) {
        long largest = 0;
        for (Plan plan : plans) {
            largest = Math.max(largest, use == Use.PACKED ? plan.packedBytes() : plan.arrayBytes());
        }
        return largest;
    }
}
