package org.latencysuite.internal.verify;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;

/**
 * An endless string of pseudo-random bytes for each key, and its complement. Each block of it is a window into one
 * table, so writing and comparing are bulk operations, which run at memory speed and need no memory of their own.
 */
final class TestPattern implements Content {
    private static final int BLOCK = 8192;
    private static final MemorySegment PLAIN;
    private static final MemorySegment COMPLEMENT;

    static {
        long[] plain = new long[2 * BLOCK / Long.BYTES];
        long[] complement = new long[plain.length];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < plain.length; i++) {
            plain[i] = random.nextLong();
            complement[i] = ~plain[i];
        }
        PLAIN = Arena.global().allocateFrom(JAVA_LONG, plain);
        COMPLEMENT = Arena.global().allocateFrom(JAVA_LONG, complement);
    }

    private final MemorySegment table;
    private final long key;

    TestPattern(long key) {
        this(PLAIN, key);
    }

    private TestPattern(MemorySegment table, long key) {
        this.table = table;
        this.key = key;
    }

    /** Returns the string that differs from this key's in every bit. */
    TestPattern complement() {
        return new TestPattern(COMPLEMENT, key);
    }

    @Override
    public void write(MemorySegment memory, long from, long to) {
        for (long at = from; at < to; at = endOfBlock(at, to)) {
            MemorySegment.copy(table, inTable(at), memory, at, endOfBlock(at, to) - at);
        }
    }

    @Override
    public long mismatch(MemorySegment memory, long from, long to) {
        for (long at = from; at < to; at = endOfBlock(at, to)) {
            long end = endOfBlock(at, to);
            long start = inTable(at);
            long differs = MemorySegment.mismatch(memory, at, end, table, start, start + end - at);
            if (differs >= 0) {
                return at + differs;
            }
        }
        return -1;
    }

    byte at(long offset) {
        return table.get(JAVA_BYTE, inTable(offset));
    }

    private static long endOfBlock(long at, long limit) {
        return Math.min(limit, (at / BLOCK + 1) * BLOCK);
    }

    /** The factors are odd, so neighbouring keys and neighbouring blocks never share a window. */
    private long inTable(long offset) {
        long block = offset / BLOCK;
        return ((key * 2731 + block * 5059 + block / BLOCK) & (BLOCK - 1)) + offset % BLOCK;
    }
}
