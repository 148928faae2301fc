package org.latencysuite.internal.sampling;

/**
 * How long to sample.
 *
 * @param precisionPercent the scatter at which a size is done
 * @param nanosPerSize the time after which it is done anyway, for each of its series
 * @param samples exactly this many samples; zero leaves it to the precision
 * @param rounds exactly this many rounds in a sample; zero leaves it to calibration
 * @param spanNanos the least time over which samples are spread, so that a bad moment can't be most of them
 * @param patienceNanos how long to go on trying for clean samples while ranks keep losing their cores
 */
public record Effort(
        double precisionPercent, long nanosPerSize, int samples, int rounds, long spanNanos, long patienceNanos) {
    /** The most samples of one size. */
    public static final int MOST_SAMPLES = 1_000_000;

    /** Returns this effort with all samples taken in a row, for a reading that others will check. */
    public Effort inARow() {
        return new Effort(precisionPercent, nanosPerSize, samples, rounds, 0, patienceNanos);
    }

    /** Returns the least effort that gives rows, unless a number was asked for. It is for rows that will be spoilt. */
    public Effort least() {
        return new Effort(
                precisionPercent, nanosPerSize, samples > 0 ? samples : SampleLog.ENOUGH, Math.max(1, rounds), 0, 0);
    }
}
