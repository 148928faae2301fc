package org.latencysuite.internal.sampling;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.team.CommonClock;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.spi.Round;

/**
 * Runs rounds that all ranks start at one moment. They agree on the first moment and on a window for each round, and
 * each then watches its own clock, so that nothing but the rounds is in flight. Afterwards they share what they saw.
 */
public final class CommonStarts {
    /** The most rounds between two agreements. */
    static final int MOST_ROUNDS = 256;

    private static final long SHORTEST_LEAD_NANOS = 1000;
    private static final long LONGEST_LEAD_NANOS = 4_000_000_000L;

    /** Less than any interrupt takes. */
    private static final long TOLERANCE_NANOS = 500;

    /** After its last round a rank keeps quiet this long, since its next message would disturb one that is slower. */
    private static final long QUIET_NANOS = 2000;

    /** A time's low bits carry the member, so that the maximum also says who was last. */
    private static final int MEMBER_BITS = 20;

    private final Rig rig;
    private final Optional<CommonClock> clock;

    /** The longest time of each round, and then the sum of each round's times. */
    private final long[] words = new long[2 * MOST_ROUNDS];

    private long leadNanos = SHORTEST_LEAD_NANOS;
    private int rounds;

    /** Ranks that share cores can't start together. They have no clock, and start as they leave a barrier. */
    public CommonStarts(Rig rig, Optional<CommonClock> clock) {
        this.rig = rig;
        this.clock = clock;
    }

    /** Runs up to this many rounds, and returns how many it did. */
    int run(Loop loop, Round round, @Nullable Computation between, int most, long windowNanos) {
        round.beginBatch();
        if (clock.isPresent()) {
            rounds = most;
            Loop.Windows windows = new Loop.Windows(
                    clock.get().agreeOnMoment(leadNanos), windowNanos, TOLERANCE_NANOS + rig.clockNanos());
            loop.timeInWindows(rig.clock(), round, between, windows, words, rounds);
            for (long quietUntil = rig.clock().getAsLong() + QUIET_NANOS;
                    rig.clock().getAsLong() < quietUntil; ) {
                Thread.onSpinWait();
            }
        } else {
            rounds = 1;
            rig.team().barrier();
            words[0] = between == null ? loop.time(rig.clock(), round, 1) : loop.time(rig.clock(), round, 1, between);
        }
        share();
        round.endBatch();
        rig.progress().run();
        boolean tooSoon = words[0] == Loop.NOT_READY;
        if (tooSoon && leadNanos > LONGEST_LEAD_NANOS) {
            throw RunFailure.agreed(
                    "the ranks can't start together, even seconds after agreeing to. See whether latency doctor finds them busy.");
        }
        leadNanos = tooSoon ? 2 * leadNanos : Math.max(SHORTEST_LEAD_NANOS, leadNanos - leadNanos / 32);
        return rounds;
    }

    boolean isLate(int round) {
        return words[round] >= Loop.LATE;
    }

    /** Returns the time from a round's start to the end of its last rank. */
    long nanos(int round) {
        return words[round] >> MEMBER_BITS;
    }

    int lastMember(int round) {
        return (int) (words[round] & ((1 << MEMBER_BITS) - 1));
    }

    double meanNanos(int round) {
        return (double) words[rounds + round] / rig.team().size();
    }

    long uncertaintyNanos() {
        return clock.isPresent() ? clock.get().uncertaintyNanos() : 0;
    }

    private void share() {
        for (int round = 0; round < rounds; round++) {
            words[rounds + round] = isLate(round) ? 0 : words[round];
            words[round] = isLate(round)
                    ? words[round]
                    : words[round] << MEMBER_BITS | rig.team().index();
        }
        rig.team().maximaAndSums(words, rounds);
    }
}
