package org.latencysuite;

import java.util.Arrays;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/**
 * The message sizes of a benchmark, as bytes of payload or as counts of elements.
 *
 * <p>A size in bytes is rounded down to whole elements, but to at least one. Sizes that come out equal are measured
 * once. A benchmark has at most {@value #MOST} sizes.
 */
public final class Sizes {
    /** The most sizes that one benchmark takes. */
    public static final int MOST = 100_000;

    /** Where the default sweep stops doubling, and its step from there on: 64 KiB. */
    public static final long DEFAULT_STEP = 64 * 1024;

    /** Where the default sweep ends: 2 MiB. */
    public static final long DEFAULT_MAXIMUM = 2 * 1024 * 1024;

    private final LongFunction<long[]> countsForElementSize;

    private Sizes(LongFunction<long[]> countsForElementSize) {
        this.countsForElementSize = countsForElementSize;
    }

    /** Returns the default: doubling from one element to 64 KiB, then steps of 64 KiB to 2 MiB. */
    public static Sizes sweep() {
        return sweep(DEFAULT_STEP, DEFAULT_STEP, DEFAULT_MAXIMUM);
    }

    /** Doubles from one element to {@code stepFrom} bytes, then steps to the maximum, by at least one element. */
    public static Sizes sweep(long stepFrom, long step, long maximum) {
        if (stepFrom < 1 || step < 1 || maximum < 1) {
            throw new IllegalArgumentException("A sweep's threshold, step and maximum must each be at least 1 byte.");
        }
        requireFew((maximum - stepFrom) / step);
        return new Sizes(element -> {
            LongStream.Builder counts = LongStream.builder().add(1);
            for (long count = 1; count <= Math.min(stepFrom, maximum) / element / 2; count *= 2) {
                counts.add(2 * count);
            }
            long stride = Math.max(step, element);
            for (long bytes = stepFrom; bytes <= maximum - stride; bytes += stride) {
                counts.add(wholeElements(bytes + stride, element));
            }
            return counts.build().toArray();
        });
    }

    /** Returns these sizes in bytes, in this order. */
    public static Sizes bytes(long... bytes) {
        long[] given = checked(bytes);
        return new Sizes(element ->
                Arrays.stream(given).map(size -> wholeElements(size, element)).toArray());
    }

    /** Returns these numbers of elements, in this order. */
    public static Sizes counts(long... counts) {
        long[] given = checked(counts);
        return new Sizes(_ -> given);
    }

    /** Doubles from {@code from} bytes for as long as {@code to} isn't exceeded. After 0 comes 1. */
    public static Sizes doubling(long from, long to) {
        return bytes(SizeText.doubling(from, to));
    }

    /**
     * Reads sizes in bytes as the command line takes them: {@code 8,1K,4M}, or {@code 1:4M} for doubling, or a mix.
     *
     * @throws IllegalArgumentException naming the part that isn't a size
     */
    public static Sizes parse(String text) {
        return bytes(SizeText.list(text));
    }

    /** Reads one size. K, M and G are powers of 1024; {@code 4m}, {@code 4MB} and {@code 4 MiB} mean the same. */
    public static long parseBytes(String text) {
        return SizeText.bytes(text);
    }

    /** Returns the numbers of elements to measure, for a datatype whose element has this payload. */
    public long[] countsOf(long elementBytes) {
        return Arrays.stream(countsForElementSize.apply(elementBytes))
                .distinct()
                .toArray();
    }

    private static long wholeElements(long bytes, long element) {
        return bytes == 0 ? 0 : Math.max(1, bytes / element);
    }

    private static long[] checked(long[] values) {
        requireFew(values.length);
        if (values.length == 0 || Arrays.stream(values).anyMatch(value -> value < 0)) {
            throw new IllegalArgumentException("Give at least one size, and none below 0.");
        }
        return values.clone();
    }

    private static void requireFew(long sizes) {
        if (sizes > MOST) {
            throw new IllegalArgumentException(
                    "That is " + sizes + " sizes, and the limit is " + MOST + ". Take fewer, or a larger step.");
        }
    }
}
