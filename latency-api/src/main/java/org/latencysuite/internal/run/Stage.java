package org.latencysuite.internal.run;

import java.util.List;
import java.util.function.UnaryOperator;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.sampling.Effort;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.result.Result;

/**
 * What is measured at one time: these variants on each of these pairs. Its benchmarks are numbered by pair, then by
 * variant.
 *
 * @param group the ranks of a collective, which then stand in for the only pair; otherwise empty
 * @param position that of the first of them
 * @param crowd how many ranks measure on one host
 * @param conclusion on the rank that reports, turns the stage's results into those to write, with their findings
 */
record Stage(
        List<Specification> variants,
        List<RankPair> pairs,
        List<Integer> group,
        RunPosition position,
        Crowd crowd,
        UnaryOperator<List<Result>> conclusion) {
    /** Five times as long as the bad moments of a busy machine tend to be. */
    private static final long SPAN_NANOS = 100_000_000;

    private static final long PATIENCE_NANOS = 500_000_000;

    Effort effort() {
        Specification first = first();
        long nanosPerSize = (long) (1e6 * first.millisecondsPerSize());
        boolean timeWasChosen = !Double.isNaN(first.get(Facts.TIME_PER_SIZE));
        Effort effort = new Effort(
                first.get(Facts.PRECISION),
                nanosPerSize,
                first.get(Facts.SAMPLES),
                first.get(Facts.ROUNDS),
                timeWasChosen ? Math.min(SPAN_NANOS, nanosPerSize) : SPAN_NANOS,
                crowd.shortOfCores() ? 0 : PATIENCE_NANOS);
        if (sharesCores()) {
            return effort.least();
        }
        // A pair that meets a bad moment in a survey is measured again, and that time is spread.
        return arrangement().isFirstPassOfSurvey() ? effort.inARow() : effort;
    }

    /** Returns whether a collective's ranks, or a pair's threads, outnumber their cores, which spoils every round. */
    boolean sharesCores() {
        return (!group.isEmpty() || first().threads() > 1) && crowd.shortOfCores();
    }

    Specification first() {
        return variants.getFirst();
    }

    Arrangement arrangement() {
        return first().get(Facts.ARRANGEMENT);
    }

    /** Returns the index of the pair that this rank is in, or -1. */
    int pairOf(int rank) {
        if (!group.isEmpty()) {
            return group.contains(rank) ? 0 : -1;
        }
        int index = pairs.size() - 1;
        while (index >= 0 && !pairs.get(index).has(rank)) {
            index--;
        }
        return index;
    }
}
