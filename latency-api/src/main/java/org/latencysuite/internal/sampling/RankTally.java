package org.latencysuite.internal.sampling;

import org.apache.commons.math3.stat.StatUtils;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.RankTimes;
import org.latencysuite.result.Timing;

/** Follows how the ranks fare in a collective's rounds at one size. Any thread may ask for the result. */
public final class RankTally {
    private static final int BATCHES_KEPT = 512;

    private final Team team;
    private final long[] timesLast;

    /** For the latest batches, the ranks' mean time as a share of the last one's. A share outlasts a slow moment. */
    private final double[] shares = new double[BATCHES_KEPT];

    private final double[] uncertainties = new double[BATCHES_KEPT];
    private long batches;
    private long used;
    private long late;

    public RankTally(Team team) {
        this.team = team;
        this.timesLast = new long[team.size()];
    }

    synchronized void add(CommonStarts starts, int rounds) {
        double ofMean = 0;
        double ofLast = 0;
        for (int i = 0; i < rounds; i++) {
            if (starts.isLate(i)) {
                late++;
            } else {
                used++;
                timesLast[starts.lastMember(i)]++;
                ofMean += starts.meanNanos(i);
                ofLast += (double) starts.nanos(i);
            }
        }
        if (ofLast > 0) {
            int slot = (int) (batches++ % BATCHES_KEPT);
            shares[slot] = ofMean / ofLast;
            uncertainties[slot] = (double) starts.uncertaintyNanos();
        }
    }

    /** Returns the result for a row with this time. */
    public synchronized RankTimes result(Timing time) {
        int last = 0;
        for (int member = 1; member < timesLast.length; member++) {
            last = timesLast[member] > timesLast[last] ? member : last;
        }
        int kept = (int) Math.min(batches, BATCHES_KEPT);
        return new RankTimes(
                time.median() * StatUtils.percentile(shares, 0, kept, 50),
                team.rankOf(last),
                100.0 * (double) timesLast[last] / (double) used,
                100.0 * (double) late / (double) (late + used),
                StatUtils.percentile(uncertainties, 0, kept, 50) / 1000);
    }
}
