package org.latencysuite.io.layout;

/** The names of a collective's mean time over its ranks. */
public final class RankMean {
    /** The statistic of a curve whose times are such means. */
    public static final String STATISTIC = "mean over the ranks";

    /** Its column in our files. */
    public static final String COLUMN = "rank_mean_us";

    private RankMean() {}
}
