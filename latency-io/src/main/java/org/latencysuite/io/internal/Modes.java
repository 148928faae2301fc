package org.latencysuite.io.internal;

import java.util.Arrays;
import java.util.List;

/** Finds the two modes of launches that have two, since a time between them is one that no launch had. */
public final class Modes {
    private static final double SMALLEST_GAP = 1.25;
    private static final double CLEAR_GAP = 1.5;
    private static final double SMALLEST_SHARE = 0.2;

    private Modes() {}

    /**
     * Returns the median of each mode, the faster first. They are two if a gap is wide, or wider than the launches
     * beside it.
     */
    public static List<Double> of(double[] times) {
        double[] sorted = times.clone();
        Arrays.sort(sorted);
        int fewest = (int) Math.ceil(SMALLEST_SHARE * sorted.length);
        for (int cut = fewest; cut <= sorted.length - fewest; cut++) {
            double widest = Math.max(sorted[cut - 1] / sorted[0], sorted[sorted.length - 1] / sorted[cut]);
            if (sorted[cut] / sorted[cut - 1] > Math.max(SMALLEST_GAP, Math.min(widest, CLEAR_GAP))) {
                return List.of(sorted[(cut - 1) / 2], sorted[(cut + sorted.length - 1) / 2]);
            }
        }
        return List.of(middleOf(times));
    }

    /** Returns the median, or of an even number the lower of the middle two, which is a time that a launch had. */
    public static double middleOf(double[] times) {
        return Arrays.stream(times)
                .sorted()
                .skip((times.length - 1) / 2)
                .findFirst()
                .orElseThrow();
    }
}
