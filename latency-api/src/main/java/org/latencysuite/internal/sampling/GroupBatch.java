package org.latencysuite.internal.sampling;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.spi.Round;

/** Rounds of a collective, each from a common start to the end of its last rank. One that began late is taken again. */
public final class GroupBatch implements Batch {
    /** A window is a quarter longer than a usual round, and this much more. */
    private static final long MARGIN_NANOS = 400;

    /** Windows are sized anew at least this often, so that one slow round doesn't stretch hundreds. */
    private static final long NANOS_BETWEEN_AGREEMENTS = 300_000;

    private final CommonStarts starts;
    private final Round round;
    private final Loop loop;
    private final Optional<RankTally> tally;

    /** The latest rounds' mean length without and with a computation, or 0. */
    private final long[] usualNanos = new long[2];

    private long slackNanos;

    /** The tally hears of the rounds without a computation. */
    public GroupBatch(CommonStarts starts, Round round, Optional<RankTally> tally) {
        this.starts = starts;
        this.round = round;
        this.loop = Loop.COPIES.get(round.getClass());
        this.tally = tally;
    }

    /** Returns the window for a round of this length. */
    public static double windowNanos(double roundNanos) {
        return 1.25 * roundNanos + MARGIN_NANOS;
    }

    @Override
    public long time(int rounds, @Nullable Computation between) {
        long total = 0;
        for (int done = 0; done < rounds; ) {
            int ran = run(rounds - done, between);
            for (int i = 0; i < ran; i++) {
                if (!starts.isLate(i)) {
                    total += starts.nanos(i);
                    done++;
                }
            }
        }
        return total;
    }

    @Override
    public long tryOne(@Nullable Computation between) {
        run(1, between);
        return starts.isLate(0) ? NO_TIME : starts.nanos(0);
    }

    @Override
    public void timeEach(long[] nanos, int rounds) {
        for (int done = 0; done < rounds; ) {
            int ran = run(rounds - done, null);
            for (int i = 0; i < ran; i++) {
                if (!starts.isLate(i)) {
                    nanos[done++] = starts.nanos(i);
                }
            }
        }
    }

    private int run(int wanted, @Nullable Computation between) {
        int kind = between == null ? 0 : 1;
        long window = (long) windowNanos((double) usualNanos[kind]) + slackNanos;
        int most =
                usualNanos[kind] == 0 ? 1 : Math.clamp(NANOS_BETWEEN_AGREEMENTS / window, 1, CommonStarts.MOST_ROUNDS);
        int ran = starts.run(loop, round, between, Math.min(wanted, most), window);
        long total = 0;
        int used = 0;
        for (int i = 0; i < ran; i++) {
            total += starts.isLate(i) ? 0 : starts.nanos(i);
            used += starts.isLate(i) ? 0 : 1;
        }
        if (used > 0) {
            usualNanos[kind] = Math.max(1, total / used);
        }
        if (ran > 1) {
            slackNanos = 4 * used < 3 * ran ? slackNanos + window / 2 : slackNanos / 2;
        }
        if (between == null && tally.isPresent()) {
            tally.get().add(starts, ran);
        }
        return ran;
    }
}
