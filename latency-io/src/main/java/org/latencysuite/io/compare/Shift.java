package org.latencysuite.io.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * The ratio between two sets of launches, by Hodges and Lehmann: the median of the ratios of all pairs, with the
 * interval of the Mann-Whitney test. It assumes no distribution, so launches that fall into two modes don't fool it.
 */
final class Shift implements Estimate {
    /**
     * Up to this many pairs the test's distribution is worked out exactly; beyond, the normal one errs on the safe
     * side.
     */
    private static final int EXACT_PAIRS = 900;

    private final double[] a;
    private final double[] b;
    private final Map<List<Number>, Long> depths;

    /** {@code depths} remembers what {@link #depth} gave, which most sizes have in common. */
    Shift(double[] a, double[] b, Map<List<Number>, Long> depths) {
        this.depths = depths;
        this.a = Arrays.stream(a).map(Math::log).sorted().toArray();
        this.b = Arrays.stream(b).map(Math::log).sorted().toArray();
    }

    /**
     * Returns how many of the most extreme pairs an interval may leave out at each end, plus one; 0 for no interval.
     */
    static long depth(int m, int n, double errorPerSide) {
        long pairs = (long) m * n;
        if (pairs > EXACT_PAIRS) {
            double z = new NormalDistribution(null, 0, 1).inverseCumulativeProbability(errorPerSide);
            return Math.max(0, (long) Math.floor(pairs / 2.0 + z * Math.sqrt(pairs * (m + n + 1.0) / 12) + 0.5));
        }
        // The coefficients of the Gaussian binomial count the orderings that have each number of inverted pairs.
        long[] orderings = new long[(int) pairs + 1];
        orderings[0] = 1;
        int fewer = Math.min(m, n);
        for (int i = 1; i <= fewer; i++) {
            for (int u = (int) pairs; u >= m + n - fewer + i; u--) {
                orderings[u] -= orderings[u - (m + n - fewer + i)];
            }
            for (int u = i; u <= pairs; u++) {
                orderings[u] += orderings[u - i];
            }
        }
        double allowed = errorPerSide * (double) Arrays.stream(orderings).sum();
        int depth = 0;
        for (long sum = orderings[0]; (double) sum <= allowed; sum += orderings[depth]) {
            depth++;
        }
        return depth;
    }

    @Override
    public double ratio() {
        return Math.exp((smallest((pairs() + 1) / 2) + smallest(pairs() / 2 + 1)) / 2);
    }

    @Override
    public Interval interval(double error) {
        long depth =
                depths.computeIfAbsent(List.of(a.length, b.length, error), _ -> depth(a.length, b.length, error / 2));
        return depth == 0
                ? Interval.NONE
                : new Interval(Math.exp(smallest(depth)), Math.exp(smallest(pairs() + 1 - depth)));
    }

    @Override
    public int count() {
        return Math.min(a.length, b.length);
    }

    @Override
    public int fewest(double error) {
        int launches = 2;
        while (depth(launches, launches, error / 2) == 0) {
            launches++;
        }
        return launches;
    }

    private long pairs() {
        return (long) a.length * b.length;
    }

    /** Finds the k-th smallest difference by bisection on its value, without making all the pairs. */
    private double smallest(long k) {
        double low = b[0] - a[a.length - 1] - 1e-9;
        double high = b[b.length - 1] - a[0];
        while (high - low > 1e-12) {
            double middle = (low + high) / 2;
            long atMost = 0;
            int j = 0;
            for (double x : a) {
                while (j < b.length && b[j] - x <= middle) {
                    j++;
                }
                atMost += j;
            }
            if (atMost >= k) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Math.abs(high) < 1e-11 ? 0 : high;
    }
}
