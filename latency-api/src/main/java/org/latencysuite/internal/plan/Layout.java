package org.latencysuite.internal.plan;

import org.latencysuite.mpi.Datatype;

/**
 * Where messages lie in a buffer. Each has a slot: room for data before its origin, the data, and a guard after it. A
 * stream has {@code slots} of them in a row. Arithmetic that would wrap throws instead.
 */
public record Layout(Datatype datatype, Datatype.Shape shape, int slots) {
    /** The smallest page of any platform. */
    public static final long PAGE = 4096;

    private static final long CACHE_LINE = 64;
    private static final long GUARD = 8;

    public Layout {
        if (shape.size() <= 0) {
            throw new IllegalArgumentException("the datatype has no payload. Give it at least one byte.");
        }
        if (slots < 1) {
            throw new IllegalArgumentException("a primitive's window must be at least 1: " + slots);
        }
    }

    public long bytes(long count) {
        return Math.multiplyExact(count, shape.size());
    }

    /** Returns the distance from the first byte of data of a message to past its last. */
    public long span(long count) {
        return Math.addExact(shape.trueExtent(), Math.abs(lastElement(count)));
    }

    void requireApart(long count) {
        if (bytes(count) > span(count)) {
            throw new IllegalArgumentException("the datatype's elements overlap, which MPI forbids in a receive."
                    + " Give it an extent that keeps them apart.");
        }
    }

    /** Returns the offset in the buffer of the address that MPI is given for the message in a slot. */
    public long origin(long count, int slot) {
        long before = -(Math.min(0, shape.trueLowerBound()) + Math.min(0, lastElement(count)));
        return Math.addExact(slot == 0 ? 0 : Math.multiplyExact(slot, slotBytes(count)), roundUp(before, PAGE));
    }

    public long bufferBytes(long count) {
        return Math.multiplyExact(slots, slotBytes(count));
    }

    /** Rounds up to a multiple of {@link #PAGE}. */
    public static long wholePages(long bytes) {
        return roundUp(bytes, PAGE);
    }

    @Override
    public String toString() {
        return "size " + shape.size() + ", extent " + shape.extent() + ", data from " + shape.trueLowerBound() + " to "
                + (shape.trueLowerBound() + shape.trueExtent());
    }

    private long slotBytes(long count) {
        long after = Math.addExact(
                Math.max(0, shape.trueLowerBound() + shape.trueExtent()), Math.max(0, lastElement(count)));
        long bytes = Math.addExact(origin(count, 0), Math.addExact(after, GUARD));
        // Small messages a page apart would all fall into one set of the cache.
        return roundUp(bytes, bytes < PAGE ? CACHE_LINE : PAGE);
    }

    private long lastElement(long count) {
        return Math.multiplyExact(Math.max(0, count - 1), shape.extent());
    }

    private static long roundUp(long bytes, long unit) {
        return Math.multiplyExact(Math.ceilDiv(bytes, unit), unit);
    }
}
