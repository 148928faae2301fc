package org.latencysuite.internal.verify;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.spi.Flow;

/**
 * The numbers that ranks bring to a reduction, and what must come of them. They are whole and small, so that up to
 * 131,072 ranks the result is exact in every type and in any order of operations.
 */
public record Operands(Basic basic, Reduction reduction, int allRanks) {
    /** After so many elements the numbers repeat. It is prime, so that no chunk of MPI's is a multiple of it. */
    private static final int PERIOD = 251;

    private static final int LARGEST = 127;
    private static final int PERIODS_IN_A_TABLE = 16;

    /** Returns a block's elements, of which there are {@code count}, in one round. */
    Content of(Flow.Source source, long round, long count) {
        int width = basic == Basic.INT || basic == Basic.FLOAT ? Integer.BYTES : Long.BYTES;
        int distinct = (int) Math.min(PERIOD, count);
        int periods = count > PERIOD ? PERIODS_IN_A_TABLE : 1;
        ByteBuffer table = ByteBuffer.allocate(periods * distinct * width).order(ByteOrder.nativeOrder());
        for (int element = 0; element < distinct; element++) {
            long value = reduce(source, (round * allRanks + source.block()) * PERIOD + element);
            switch (basic) {
                case INT -> table.putInt((int) value);
                case FLOAT -> table.putFloat((float) value);
                case DOUBLE -> table.putDouble((double) value);
                default -> table.putLong(value);
            }
        }
        while (table.hasRemaining()) {
            table.put(table.array(), 0, distinct * width);
        }
        return new Repeated(MemorySegment.ofArray(table.array()));
    }

    private long reduce(Flow.Source source, long place) {
        long result = operand(source.firstRank(), place);
        for (int rank = source.firstRank() + 1; rank < source.firstRank() + source.ranks(); rank++) {
            long operand = operand(rank, place);
            result = switch (reduction) {
                case SUM -> result + operand;
                case PROD -> result * operand;
                case MIN -> Math.min(result, operand);
                case MAX -> Math.max(result, operand);
            };
        }
        return result;
    }

    private long operand(int rank, long place) {
        long random = new SplittableRandom(place * allRanks + rank).nextLong();
        long size = 1L + Math.floorMod(random, LARGEST);
        // In a product the ranks take turns at bringing a factor, and the others bring a sign.
        return reduction == Reduction.PROD ? (random < 0 ? -1 : 1) * (place % allRanks == rank ? size : 1) : size;
    }

    private record Repeated(MemorySegment table) implements Content {
        @Override
        public void write(MemorySegment memory, long from, long to) {
            for (long at = from; at < to; at = endOfTable(at, to)) {
                MemorySegment.copy(table, at % table.byteSize(), memory, at, endOfTable(at, to) - at);
            }
        }

        @Override
        public long mismatch(MemorySegment memory, long from, long to) {
            for (long at = from; at < to; at = endOfTable(at, to)) {
                long start = at % table.byteSize();
                long differs = MemorySegment.mismatch(
                        memory, at, endOfTable(at, to), table, start, start + endOfTable(at, to) - at);
                if (differs >= 0) {
                    return at + differs;
                }
            }
            return -1;
        }

        private long endOfTable(long at, long limit) {
            return Math.min(limit, (at / table.byteSize() + 1) * table.byteSize());
        }
    }
}
