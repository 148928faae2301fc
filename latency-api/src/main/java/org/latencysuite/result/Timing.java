package org.latencysuite.result;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** The samples of one measurement and their statistics, in microseconds. A sample is the mean of a batch of rounds. */
public final class Timing {
    private final double[] samples;
    private final double[] sorted;

    private Timing(double[] samples) {
        this.samples = samples.clone();
        this.sorted = samples.clone();
        Arrays.sort(sorted);
    }

    /** Summarises one or more samples, given in the order they were taken. */
    public static Timing of(double... microseconds) {
        if (microseconds.length == 0) {
            throw new IllegalArgumentException("A timing needs at least one sample.");
        }
        return new Timing(microseconds);
    }

    /** Returns the samples in the order they were taken. */
    public double[] samples() {
        return samples.clone();
    }

    /** Returns the number of samples. */
    public int count() {
        return samples.length;
    }

    /** Returns the arithmetic mean. */
    public double average() {
        return StatUtils.mean(samples);
    }

    /** Returns the shortest sample. */
    public double minimum() {
        return sorted[0];
    }

    /** Returns the longest sample. */
    public double maximum() {
        return sorted[sorted.length - 1];
    }

    /** Returns the sample standard deviation, or NaN for a single sample. */
    public double standardDeviation() {
        return samples.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(samples));
    }

    /** Returns the median. */
    public double median() {
        return StatUtils.percentile(sorted, 50);
    }

    /**
     * Returns how far the rank-based 95% interval of the median reaches on its wider side, in percent of the median.
     * Fewer than six samples have no such interval, and give NaN. It holds within one launch; launches differ more.
     *
     * <p>Neighbouring samples drift together, so they don't count as independent. More than eleven are cut into eleven
     * stretches of time, and the ranks are those of the stretches' medians.
     */
    public double intervalPercent() {
        return Intervals.withDrift(samples, median());
    }

    /**
     * Returns the part of {@link #intervalPercent} that more samples can narrow: the interval that they would give if
     * they were independent. The precision of a benchmark is held against this.
     */
    public double scatterPercent() {
        return Intervals.ofIndependent(sorted, median());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timing timing && Arrays.equals(samples, timing.samples);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(samples);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.4f us +/-%.2f%% (%d samples)", median(), intervalPercent(), count());
    }
}
