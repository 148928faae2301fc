package org.latencysuite.io.compare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the launches of one match show in each state of the machine, the commonest first.
 *
 * @param together what all states show together, where the sides alternated through several
 */
record Evidence(List<Part> states, Optional<Part> together) {
    /** A state with fewer launches can't raise an alarm. */
    private static final int FEWEST_FOR_AN_ALARM = 4;

    private static final double ERROR_OF_A_GLANCE = 0.05;

    /** No scatter explains ratios this far apart, and one between them would be true of neither state. */
    private static final double PLAINLY_UNLIKE = 1.6;

    record Part(LikeLaunches launches, SortedMap<Long, LikeLaunches.Times> times) {}

    static Evidence of(Matching.Match match, Criteria criteria, Map<List<Number>, Long> depths) {
        Function<LikeLaunches, Part> part = launches -> new Part(launches, launches.times(depths));
        List<LikeLaunches> states = LikeLaunches.of(match, criteria);
        return new Evidence(
                states.stream().map(part).toList(),
                states.size() > 1 && states.getFirst().inBlocks()
                        ? Optional.of(part.apply(LikeLaunches.together(states)))
                        : Optional.empty());
    }

    /** Counts every size that could be called slower or faster, whichever parts are shown. They share the error. */
    long possibleClaims() {
        return Stream.concat(
                        Stream.concat(together.stream(), states.stream().limit(1)),
                        states.stream().skip(1).filter(state -> state.launches.count() >= FEWEST_FOR_AN_ALARM))
                .mapToLong(part -> part.times.size())
                .sum();
    }

    /** Returns one part for all states, unless their ratios differ. */
    List<Part> toShow() {
        return together.isPresent() && states.stream().skip(1).noneMatch(this::differsFromCommonest)
                ? List.of(together.get())
                : states;
    }

    private boolean differsFromCommonest(Part state) {
        return state.times.entrySet().stream().anyMatch(size -> {
            LikeLaunches.Times usual = states.getFirst().times.getOrDefault(size.getKey(), size.getValue());
            Estimate.Interval here = size.getValue().estimate().atFirstSight(ERROR_OF_A_GLANCE);
            Estimate.Interval there = usual.estimate().atFirstSight(ERROR_OF_A_GLANCE);
            double apart = Math.abs(Math.log(
                    size.getValue().estimate().ratio() / usual.estimate().ratio()));
            return here.low() > there.high()
                    || here.high() < there.low()
                    || (state.launches.count() > 1 && apart > Math.log(PLAINLY_UNLIKE));
        });
    }
}
