package org.latencysuite.internal;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Rank-based 95% intervals of a median, as their reach on the wider side in percent. Under six samples give NaN. */
public final class Intervals {
    /** Few enough to be nearly independent, and enough that the interval ignores one wild stretch on either side. */
    static final int STRETCHES = 11;

    private Intervals() {}

    /** Allows for drift, by ranking the medians of a few stretches of time in place of the single samples. */
    public static double withDrift(double[] samples, double median) {
        double[] stretches = new double[Math.min(samples.length, STRETCHES)];
        for (int i = 0, from = 0; i < stretches.length; i++) {
            int to = (int) ((i + 1L) * samples.length / stretches.length);
            stretches[i] = new Median().evaluate(samples, from, to - from);
            from = to;
        }
        return ofScatter(stretches, median);
    }

    /** Takes the samples for independent. This is the part of the interval that more of them can narrow. */
    static double ofScatter(double[] samples, double median) {
        // The number of samples below the true median is binomial, whatever their distribution.
        int rank = new BinomialDistribution(null, samples.length, 0.5).inverseCumulativeProbability(0.025);
        if (rank < 1) {
            return Double.NaN;
        }
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        return 100 * Math.max(median - sorted[rank - 1], sorted[sorted.length - rank] - median) / median;
    }
}
