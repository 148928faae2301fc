package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.internal.team.RankPair;

/**
 * Which pairs a survey measures.
 *
 * @param steps the pairs of a step have no rank in common, so they can measure at once
 */
record Schedule(List<List<RankPair>> steps) {
    /**
     * Returns so many rounds of a round-robin tournament among these ranks, spread evenly over it; or all, if it has no
     * more. Of an odd number of ranks, each round leaves another out.
     */
    static Schedule roundRobin(List<Integer> ranks, int rounds) {
        int all = ranks.size() + ranks.size() % 2 - 1;
        int taken = Math.min(rounds, all);
        List<Supplier<List<RankPair>>> steps = new ArrayList<>();
        for (long step = 0; step < taken; step++) {
            int round = (int) (step * all / taken);
            steps.add(() -> round(ranks, round, all));
        }
        return new Schedule(new LazyList<>(steps));
    }

    int pairs() {
        return steps.stream().mapToInt(List::size).sum();
    }

    /** One player keeps the last seat, and the others move round the circle. */
    private static List<RankPair> round(List<Integer> ranks, int round, int circle) {
        List<RankPair> pairs = new ArrayList<>();
        for (int table = 0; table <= circle / 2; table++) {
            int a = (round + table) % circle;
            int b = table == 0 ? circle : Math.floorMod(round - table, circle);
            if (b < ranks.size()) {
                pairs.add(new RankPair(ranks.get(Math.min(a, b)), ranks.get(Math.max(a, b))));
            }
        }
        return pairs;
    }
}
