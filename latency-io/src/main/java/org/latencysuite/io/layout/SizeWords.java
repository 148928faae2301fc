package org.latencysuite.io.layout;

import java.util.List;

/** Writes message sizes for people. */
public final class SizeWords {
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB");

    private SizeWords() {}

    /** Takes the largest unit that leaves a whole number. Below zero, it is a workload's total. */
    public static String of(long bytes) {
        if (bytes < 0) {
            return "the whole workload";
        }
        int unit = bytes == 0 ? 0 : Math.min(Long.numberOfTrailingZeros(bytes) / 10, UNITS.size() - 1);
        return (bytes >> (10 * unit)) + " " + UNITS.get(unit);
    }
}
