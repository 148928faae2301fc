package org.latencysuite.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;

/** Finds where the data of one element lies, by watching what MPI does with it. That works for any datatype. */
final class TypeMaps {
    private static final int TAG = 32_762;
    private static final int CHUNK = 4096;

    private TypeMaps() {}

    /** Sends a message from this rank to itself. */
    static void copy(Comm comm, Part from, Part to) {
        comm.sendrecv(from, comm.rank(), to, comm.rank(), TAG);
    }

    /** Returns the blocks in ascending order. One element of 0xFF, received into zeroed memory, shows them. */
    static DataBlocks byAddress(Comm comm, Layout layout) {
        Datatype.Shape shape = layout.shape();
        if (shape.size() == shape.trueExtent()) {
            return new DataBlocks(shape.trueLowerBound(), shape.trueLowerBound() + shape.size());
        }
        Layout one = new Layout(layout.datatype(), shape, 1);
        long origin = one.origin(1, 0);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment ones = arena.allocate(one.bufferBytes(1)).fill((byte) -1);
            MemorySegment seen = arena.allocate(one.bufferBytes(1));
            copy(comm, element(comm, one, ones), element(comm, one, seen));
            MemorySegment gap = arena.allocate(CHUNK);
            MemorySegment data = arena.allocate(CHUNK).fill((byte) -1);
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
            return new DataBlocks(bounds.build().toArray());
        }
    }

    /**
     * Returns the blocks in the order of the type map, which need not be that of their addresses. Each byte of an
     * element is given its own offset, one digit of base 256 at a time, and {@code MPI_Pack} shows where it ends up.
     */
    static DataBlocks inPackingOrder(Comm comm, Layout layout) {
        Datatype.Shape shape = layout.shape();
        Layout one = new Layout(layout.datatype(), shape, 1);
        int digits = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(shape.trueExtent()), Byte.SIZE);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment element = arena.allocate(one.bufferBytes(1));
            MemorySegment data = element.asSlice(one.origin(1, 0) + shape.trueLowerBound(), shape.trueExtent());
            byte[][] packedDigits = new byte[digits][];
            MemorySegment packed = arena.allocate(shape.size());
            for (int digit = 0; digit < digits; digit++) {
                writeDigit(data, digit);
                comm.pack(element(comm, one, element), packed);
                packedDigits[digit] = packed.toArray(JAVA_BYTE);
            }
            LongStream.Builder bounds = LongStream.builder();
            long previous = 0;
            for (int at = 0; at < shape.size(); at++) {
                long offset = shape.trueLowerBound() + number(packedDigits, at);
                if (at == 0) {
                    bounds.add(offset);
                } else if (offset != previous + 1) {
                    bounds.add(previous + 1).add(offset);
                }
                previous = offset;
            }
            return new DataBlocks(bounds.add(previous + 1).build().toArray());
        }
    }

    /** Fills in one period of a digit, and doubles that. */
    private static void writeDigit(MemorySegment data, int digit) {
        long run = 1L << (Byte.SIZE * digit);
        long done = 0;
        for (int value = 0; value < 256 && done < data.byteSize(); value++, done += run) {
            data.asSlice(done, Math.min(run, data.byteSize() - done)).fill((byte) value);
        }
        for (; done < data.byteSize(); done *= 2) {
            MemorySegment.copy(data, 0, data, done, Math.min(done, data.byteSize() - done));
        }
    }

    private static long number(byte[][] digits, int at) {
        long number = 0;
        for (int digit = 0; digit < digits.length; digit++) {
            number |= Byte.toUnsignedLong(digits[digit][at]) << (Byte.SIZE * digit);
        }
        return number;
    }

    private static Part element(Comm comm, Layout one, MemorySegment buffer) {
        return comm.mpi().part(buffer, one.origin(1, 0), 1, one.datatype());
    }

    /** Returns the first offset from {@code from} on whose byte is not the one that fills {@code chunk}. */
    private static long skip(MemorySegment memory, long from, MemorySegment chunk) {
        for (long at = from; at < memory.byteSize(); at += CHUNK) {
            long length = Math.min(CHUNK, memory.byteSize() - at);
            long differs = MemorySegment.mismatch(memory, at, at + length, chunk, 0, length);
            if (differs >= 0) {
                return at + differs;
            }
        }
        return memory.byteSize();
    }
}
