package org.latencysuite.internal.sampling;

import org.latencysuite.internal.team.Team;

/** One series of a cell, and how many rounds its samples have. */
final class Track {
    /** Where every round reads the clock, a longer sample gains nothing. */
    static final int MOST_STEPPED_ROUNDS = 32;

    /** A longer sample is timed in pieces, so that the watchdog sees progress. */
    private static final double LONGEST_BATCH_NANOS = 50e6;

    /** A round this long moves more than any cache holds, so what came before it makes no difference. */
    private static final double BEYOND_CACHES_NANOS = 5e6;

    /**
     * After a pause, megabytes take this many rounds to settle in the caches; the second still takes a third longer.
     */
    private static final int SETTLING_ROUNDS = 12;
    /** The longer a round, the fewer it takes, since less of it fits into the caches. */
    private static final double LONGEST_SETTLING_NANOS = 15e6;

    /** A round that is no slower than this, against the calibration's, has settled. */
    private static final double SETTLED = 1.03;

    private final Timed series;
    private final Cell cell;
    private final boolean stepped;
    private final int fixedRounds;
    private final double sampleNanos;
    private double roundNanos;
    private double wallNanosPerRound;
    private volatile int rounds;
    private int leadIn;
    private int longestLeadIn;

    /** The times must be the same on all ranks. {@code wallNanosPerRound} includes the work between stepped rounds. */
    Track(Timed series, Cell cell, int fixedRounds, double sampleNanos, double roundNanos, double wallNanosPerRound) {
        this.series = series;
        this.cell = cell;
        this.stepped = cell.stepped();
        this.fixedRounds = fixedRounds;
        this.sampleNanos = sampleNanos;
        setRoundNanos(roundNanos);
        this.wallNanosPerRound = wallNanosPerRound;
    }

    void setRoundNanos(double nanos) {
        roundNanos = Math.max(1, nanos);
        wallNanosPerRound = cell.wallNanos(roundNanos);
        int usual = Math.clamp(
                (long) Math.ceil(sampleNanos / wallNanosPerRound),
                1,
                stepped ? MOST_STEPPED_ROUNDS : Integer.MAX_VALUE);
        rounds = fixedRounds > 0 ? fixedRounds : usual;
        leadIn = isBeyondCaches() ? 0 : Math.max(1, Math.min(usual, rounds) / 4);
        longestLeadIn = stepped || leadIn == 0
                ? leadIn
                : Math.max(leadIn, Math.min(SETTLING_ROUNDS, (int) (LONGEST_SETTLING_NANOS / roundNanos)));
    }

    boolean isBeyondCaches() {
        return roundNanos >= BEYOND_CACHES_NANOS;
    }

    int rounds() {
        return rounds;
    }

    /** Returns how long a visit with this many samples should take. */
    double plannedNanos(int samples) {
        return (longestLeadIn + (double) samples * rounds) * wallNanosPerRound;
    }

    /** Runs untimed rounds, which bring the caches back after a pause or after another series' turn. */
    void leadIn(Team team) {
        for (int done = 0; done < longestLeadIn; done += leadIn) {
            double nanos = (double) series.time(leadIn) / leadIn;
            if (done + leadIn < longestLeadIn && !team.any(nanos > SETTLED * roundNanos)) {
                return;
            }
        }
    }

    /** Returns the mean nanoseconds of a round. */
    double sample() {
        int all = rounds;
        int batch = Math.clamp((long) (LONGEST_BATCH_NANOS / roundNanos), 1, all);
        long total = 0;
        for (int left = all; left > 0; left -= batch) {
            total += series.time(Math.min(left, batch));
        }
        return (double) total / all;
    }

    /** Returns whether a sample was too short for the clock, as when calibration fell into a slow moment. */
    boolean tooShort(double nanosPerRound) {
        return fixedRounds == 0 && !stepped && rounds * cell.wallNanos(Math.max(1, nanosPerRound)) < sampleNanos / 4;
    }
}
