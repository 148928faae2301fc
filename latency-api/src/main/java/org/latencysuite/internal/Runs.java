package org.latencysuite.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;
import org.latencysuite.mpi.Datatype;

/** The stretches of data in one element of a datatype, in ascending order, as offsets from the element's origin. */
final class Runs {
    private static final int BLOCK = 4096;

    /** Start and end of each in turn. */
    private final long[] bounds;

    Runs(long... bounds) {
        this.bounds = bounds.clone();
    }

    /** Finds them without decoding the type: one element of 0xFF, received into zeroed memory, shows where it lies. */
    static Runs of(OpenLink link, Layout layout) {
        Datatype.Shape shape = layout.shape();
        if (shape.size() == shape.trueExtent()) {
            return new Runs(shape.trueLowerBound(), shape.trueLowerBound() + shape.size());
        }
        Layout one = new Layout(layout.datatype(), shape, 1);
        long origin = one.origin(1, 0);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment ones = arena.allocate(one.bufferBytes(1)).fill((byte) -1);
            MemorySegment seen = arena.allocate(one.bufferBytes(1));
            link.control().copy(one.parts(link.mpi(), ones, 0, 1, 1)[0], one.parts(link.mpi(), seen, 0, 1, 1)[0]);

            MemorySegment gap = arena.allocate(BLOCK);
            MemorySegment data = arena.allocate(BLOCK).fill((byte) -1);
            LongStream.Builder bounds = LongStream.builder();
            long payload = 0;
            for (long start = skip(seen, 0, gap); start < seen.byteSize(); ) {
                long end = skip(seen, start, data);
                bounds.add(start - origin).add(end - origin);
                payload += end - start;
                start = skip(seen, end, gap);
            }
            if (payload != shape.size()) {
                throw new IllegalArgumentException("the datatype's blocks overlap, which MPI forbids in a receive.");
            }
            return new Runs(bounds.build().toArray());
        }
    }

    interface Visitor {
        void data(long from, long to);
    }

    /** Visits the data of a message, element by element; as one stretch where the type has no gaps. */
    void visit(Datatype.Shape shape, long origin, long count, Visitor visitor) {
        if (count > 0 && shape.size() == shape.trueExtent() && shape.size() == shape.extent()) {
            visitor.data(origin + bounds[0], origin + bounds[0] + count * shape.size());
            return;
        }
        for (long element = 0; element < count; element++) {
            long at = origin + element * shape.extent();
            for (int i = 0; i < bounds.length; i += 2) {
                visitor.data(at + bounds[i], at + bounds[i + 1]);
            }
        }
    }

    /** Returns the first offset from {@code from} on whose byte is not the one that fills {@code block}. */
    private static long skip(MemorySegment memory, long from, MemorySegment block) {
        for (long at = from; at < memory.byteSize(); at += BLOCK) {
            long length = Math.min(BLOCK, memory.byteSize() - at);
            long differs = MemorySegment.mismatch(memory, at, at + length, block, 0, length);
            if (differs >= 0) {
                return at + differs;
            }
        }
        return memory.byteSize();
    }
}
