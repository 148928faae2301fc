package org.latencysuite.result;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** 95% intervals of a median, as their reach on the wider side in percent. */
final class Intervals {
    /** Few enough to be nearly independent, and enough that the interval ignores one wild stretch on either side. */
    private static final int STRETCHES = 11;

    private Intervals() {}

    /**
     * Allows for drift, by ranking the medians of a few stretches of time in place of the single samples. Under six
     * samples give NaN.
     */
    static double withDrift(double[] samples, double median) {
        double[] stretches = new double[Math.min(samples.length, STRETCHES)];
        for (int i = 0, from = 0; i < stretches.length; i++) {
            int to = (int) ((i + 1L) * samples.length / stretches.length);
            stretches[i] = new Median().evaluate(samples, from, to - from);
            from = to;
        }
        return ofIndependent(stretches, median);
    }

    /** Ranks values that are independent of each other. Under six give NaN. */
    static double ofIndependent(double[] values, double median) {
        // The number of values below the true median is binomial, whatever their distribution.
        int rank = new BinomialDistribution(null, values.length, 0.5).inverseCumulativeProbability(0.025);
        if (rank < 1) {
            return Double.NaN;
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return reach(median, sorted[rank - 1], sorted[sorted.length - rank]);
    }

    /** Launches are few. Two to five have no interval by ranks, and get Student's, on their logarithms. */
    static double ofLaunches(Timing medians) {
        int count = medians.count();
        if (count < 2 || count > 5) {
            return ofIndependent(medians.samples(), medians.median());
        }
        double[] logs = Arrays.stream(medians.samples()).map(Math::log).toArray();
        double half = new TDistribution(null, count - 1).inverseCumulativeProbability(0.975)
                * Math.sqrt(StatUtils.variance(logs) / count);
        double mean = StatUtils.mean(logs);
        return reach(medians.median(), Math.exp(mean - half), Math.exp(mean + half));
    }

    private static double reach(double median, double low, double high) {
        return 100 * Math.max(median - low, high - median) / median;
    }
}
