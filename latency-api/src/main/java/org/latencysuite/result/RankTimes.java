package org.latencysuite.result;

import java.util.Map;
import java.util.TreeMap;

/**
 * How the ranks of a collective fared at one size. The row's own time is that of the last rank.
 *
 * @param meanMicroseconds the mean over the ranks of the time from the common start to their own end
 * @param lastRank the rank that was last most often
 * @param lastPercent in how many of the rounds it was
 * @param latePercent how many rounds weren't used, because a rank wasn't ready at their start
 * @param clockMicroseconds the most by which a rank's clock may have differed from the first's; 0 where all share one
 */
public record RankTimes(
        double meanMicroseconds, int lastRank, double lastPercent, double latePercent, double clockMicroseconds) {
    static RankTimes of(Secondary kept) {
        return new RankTimes(
                kept.value("mean_us"),
                (int) kept.value("last_rank"),
                kept.value("last_pct"),
                kept.value("late_pct"),
                kept.value("clock_us"));
    }

    /** Returns it as a row keeps it. */
    public Secondary asSecondary() {
        return new Secondary(
                new TreeMap<>(Map.of(
                        "mean_us",
                        meanMicroseconds,
                        "last_rank",
                        (double) lastRank,
                        "last_pct",
                        lastPercent,
                        "late_pct",
                        latePercent,
                        "clock_us",
                        clockMicroseconds)),
                new TreeMap<>());
    }
}
