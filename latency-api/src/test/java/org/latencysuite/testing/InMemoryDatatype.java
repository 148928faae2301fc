package org.latencysuite.testing;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.Part;

/**
 * A datatype as its type map.
 *
 * @param offsets that of each byte of an element, in the order in which they are sent
 */
record InMemoryDatatype(Basic kind, List<Long> offsets, long lowerBound, long extent) implements Datatype {
    record Elements(MemorySegment memory, long displacement, int count, InMemoryDatatype datatype) implements Part {
        byte[] read() {
            byte[] bytes = new byte[count * datatype.offsets.size()];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = memory.get(JAVA_BYTE, addressOf(i));
            }
            return bytes;
        }

        void write(byte[] bytes) {
            if (bytes.length > count * datatype.offsets.size()) {
                throw new MpiException("A message is longer than its receive.");
            }
            for (int i = 0; i < bytes.length; i++) {
                memory.set(JAVA_BYTE, addressOf(i), bytes[i]);
            }
        }

        private long addressOf(int index) {
            int size = datatype.offsets.size();
            return displacement + index / size * datatype.extent + datatype.offsets.get(index % size);
        }
    }

    static InMemoryDatatype of(Basic basic) {
        long size = switch (basic) {
            case BYTE -> 1;
            case INT, FLOAT -> 4;
            case LONG, DOUBLE -> 8;
        };
        return new InMemoryDatatype(basic, LongStream.range(0, size).boxed().toList(), 0, size);
    }

    @Override
    public Shape shape() {
        long low = Collections.min(offsets);
        return new Shape(offsets.size(), lowerBound, extent, low, Collections.max(offsets) + 1 - low);
    }

    @Override
    public Optional<Basic> basic() {
        return Optional.of(kind);
    }

    @Override
    public Datatype contiguous(int count) {
        return vector(1, count, count);
    }

    @Override
    public Datatype vector(int count, int blockLength, int stride) {
        return indexed(
                IntStream.range(0, count).map(_ -> blockLength).toArray(),
                IntStream.range(0, count).map(block -> block * stride).toArray());
    }

    @Override
    public Datatype indexed(int[] blockLengths, int[] displacements) {
        List<Long> all = new ArrayList<>();
        for (int block = 0; block < blockLengths.length; block++) {
            for (long element = displacements[block];
                    element < (long) displacements[block] + blockLengths[block];
                    element++) {
                long start = element * extent;
                offsets.forEach(offset -> all.add(start + offset));
            }
        }
        return new InMemoryDatatype(kind, all, Collections.min(all), Collections.max(all) + 1 - Collections.min(all));
    }

    @Override
    public Datatype resized(long newLowerBound, long newExtent) {
        return new InMemoryDatatype(kind, offsets, newLowerBound, newExtent);
    }

    @Override
    public Datatype commit() {
        return this;
    }

    @Override
    public void close() {}

    @Override
    public Datatype subarray(int[] whole, int[] part, int[] start) {
        throw InMemoryMpi.lacking();
    }

    @Override
    public long handle() {
        throw InMemoryMpi.lacking();
    }
}
