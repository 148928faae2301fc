package org.latencysuite.io.workload;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The messages from one rank to another, as Open MPI's monitoring counts them. Class k has the sizes from 2^(k-1) to
 * below 2^k, and class 0 the empty messages. The histogram mixes the program's own messages with those inside
 * collectives; only their numbers and their bytes are known apart.
 */
final class SizeClasses {
    long[] counts = {};
    long ownMessages;
    long ownBytes;
    long innerMessages;
    long innerBytes;

    static int classOf(long bytes) {
        return Long.SIZE - Long.numberOfLeadingZeros(bytes);
    }

    /**
     * Returns the program's own messages: how many of each size.
     *
     * @param collectives how many calls of collectives the sender made with each size, as a hint at their messages
     */
    SortedMap<Long, Long> own(Map<Long, Long> collectives) {
        long[] left = counts.clone();
        long messages = innerMessages;
        double bytes = (double) innerBytes;
        for (Map.Entry<Long, Long> calls : collectives.entrySet()) {
            int size = classOf(calls.getKey());
            long taken = size < left.length ? Math.min(Math.min(messages, calls.getValue()), left[size]) : 0;
            if (taken > 0 && (double) taken * (double) calls.getKey() <= 1.01 * bytes) {
                left[size] -= taken;
                messages -= taken;
                bytes -= (double) taken * (double) calls.getKey();
            }
        }
        // The rest are taken from the classes nearest to their mean size.
        while (messages > 0 && Arrays.stream(left).sum() > 0) {
            int mean = classOf(Math.max(0, Math.round(bytes / (double) messages)));
            int nearest = IntStream.range(0, left.length)
                    .filter(size -> left[size] > 0)
                    .boxed()
                    .min(Comparator.comparing(size -> Math.abs(size - mean)))
                    .orElseThrow();
            long taken = Math.min(messages, left[nearest]);
            left[nearest] -= taken;
            messages -= taken;
            bytes -= 1.5 * smallestOf(nearest) * (double) taken;
        }
        return withSizes(left);
    }

    /** Gives all classes the same place within their range, so that the bytes add up. A single size comes out exact. */
    private SortedMap<Long, Long> withSizes(long[] own) {
        double least = IntStream.range(0, own.length)
                .mapToDouble(size -> smallestOf(size) * (double) own[size])
                .sum();
        double place = least == 0 ? 1 : Math.clamp((double) ownBytes / least, 1, 2);
        SortedMap<Long, Long> sizes = new TreeMap<>();
        for (int size = 0; size < own.length; size++) {
            if (own[size] > 0) {
                sizes.put(
                        size == 0
                                ? 0
                                : Math.min(Math.round(place * smallestOf(size)), Math.round(2 * smallestOf(size)) - 1),
                        own[size]);
            }
        }
        return sizes;
    }

    private static double smallestOf(int sizeClass) {
        return sizeClass == 0 ? 0 : Math.scalb(1.0, sizeClass - 1);
    }
}
