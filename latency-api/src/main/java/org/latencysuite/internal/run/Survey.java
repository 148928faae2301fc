package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Description;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;

/** Measures every pair of ranks, many at once, and then the slow ones again alone. */
public final class Survey {
    private static final int MOST_RANKS = 1024;

    private final Job job;
    private final Team everyone;
    private final Consumer<Stage> measure;
    private final List<Result> results;

    private Survey(Job job, Team everyone, Consumer<Stage> measure, List<Result> results) {
        this.job = job;
        this.everyone = everyone;
        this.measure = measure;
        this.results = results;
    }

    /** Sorts a survey's results into those of its first pass and its second. */
    public static Fabric fabric(List<Result> results) {
        Map<Boolean, List<Result>> again = results.stream()
                .collect(Collectors.partitioningBy(result ->
                        Facts.ARRANGEMENT.in(result.description().settings()) == Arrangement.ALL_PAIRS_AGAIN));
        return new Fabric(again.getOrDefault(false, List.of()), again.getOrDefault(true, List.of()));
    }

    /** Runs on every rank. {@code measure} adds each stage's results to {@code results}, on the rank that reports. */
    static void run(Job job, Connection connection, Consumer<Stage> measure, List<Result> results) {
        Team everyone = connection.everyone().team();
        if (everyone.size() > MOST_RANKS) {
            throw RunFailure.agreed("Measuring all pairs takes at most " + MOST_RANKS
                    + " ranks. Start one on each host, and survey a larger fabric in parts.");
        }
        Survey survey = new Survey(job, everyone, measure, results);
        Crowd crowd = Crowd.of(everyone, connection.mpi(), everyone.size());
        List<List<RankPair>> steps = schedule(everyone.size());
        if (crowd.shortOfCores()) {
            survey.pass(
                    Arrangement.ALL_PAIRS,
                    oneAtATime(steps.stream().flatMap(List::stream).toList()),
                    Crowd.ONE_PAIR);
        } else {
            survey.pass(Arrangement.ALL_PAIRS, steps, crowd);
        }
        survey.pass(Arrangement.ALL_PAIRS_AGAIN, oneAtATime(survey.toMeasureAlone()), Crowd.ONE_PAIR);
    }

    /** Returns steps in which every pair meets once: the round-robin of a tournament. */
    static List<List<RankPair>> schedule(int ranks) {
        int seats = ranks + ranks % 2;
        List<List<RankPair>> steps = new ArrayList<>();
        for (int step = 0; step < seats - 1; step++) {
            List<RankPair> pairs = new ArrayList<>();
            for (int table = 0; table < seats / 2; table++) {
                int a = (step + table) % (seats - 1);
                int b = table == 0 ? seats - 1 : Math.floorMod(step - table, seats - 1);
                if (b < ranks) {
                    pairs.add(new RankPair(Math.min(a, b), Math.max(a, b)));
                }
            }
            steps.add(pairs);
        }
        return steps;
    }

    private static List<List<RankPair>> oneAtATime(List<RankPair> pairs) {
        return pairs.stream().map(List::of).toList();
    }

    /** Measures the steps as one run. */
    private void pass(Arrangement arrangement, List<List<RankPair>> steps, Crowd crowd) {
        RunPosition position =
                RunPosition.firstOf(steps.stream().mapToInt(List::size).sum(), everyone);
        for (int step = 0; step < steps.size(); step++) {
            boolean isLast = step == steps.size() - 1;
            measure.accept(new Stage(
                    job.arranged(arrangement),
                    steps.get(step),
                    position,
                    crowd,
                    found -> isLast ? concluded(found) : found));
            position = position.plus(steps.get(step).size());
        }
    }

    /** Gives the last result of all the survey's findings. */
    private List<Result> concluded(List<Result> ofLastStep) {
        Fabric fabric =
                fabric(Stream.concat(results.stream(), ofLastStep.stream()).toList());
        boolean goesOn = fabric.alone().isEmpty() && !fabric.toMeasureAlone().isEmpty();
        return goesOn || ofLastStep.getLast().outcome().status() != Outcome.Status.ENDED
                ? ofLastStep
                : List.of(Verdicts.with(ofLastStep.getLast(), fabric.findings()));
    }

    private List<RankPair> toMeasureAlone() {
        List<Result> slow = fabric(results).toMeasureAlone();
        List<RankPair> pairs = new ArrayList<>();
        for (long count = everyone.broadcast(slow.size()); pairs.size() < count; ) {
            Optional<Description> known =
                    everyone.leads() ? Optional.of(slow.get(pairs.size()).description()) : Optional.empty();
            pairs.add(new RankPair(
                    (int) everyone.broadcast(
                            known.map(pair -> pair.first().rank()).orElse(0)),
                    (int) everyone.broadcast(
                            known.map(pair -> pair.second().rank()).orElse(0))));
        }
        return pairs;
    }
}
