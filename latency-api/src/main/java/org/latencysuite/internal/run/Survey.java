package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;

/** Measures every pair of ranks or a few for each host, many at once, and then the slow ones again alone. */
public final class Survey {
    private static final int MOST_RANKS = 1024;

    /** The fewest that any row has. A survey looks for a quarter more time, which needs no finer reading. */
    private static final int SAMPLES = 11;

    private final Team everyone;
    private final Venue venue;
    private final OpenSinks sinks;
    private final ResultStore results;

    private Survey(Venue venue, OpenSinks sinks, ResultStore results) {
        this.everyone = venue.connection().everyone().team();
        this.venue = venue;
        this.sinks = sinks;
        this.results = results;
    }

    /** Sorts a survey's results into those of its first pass and its second. */
    public static Fabric fabric(List<Result> results) {
        int firstPass = results.size();
        while (firstPass > 0
                && Facts.ARRANGEMENT.in(results.get(firstPass - 1).description().settings())
                        == Arrangement.ALL_PAIRS_AGAIN) {
            firstPass--;
        }
        return new Fabric(results.subList(0, firstPass), results.subList(firstPass, results.size()));
    }

    /** Runs on every rank, and fills {@code results} on the one that reports. */
    static void run(Job job, Venue venue, OpenSinks sinks, ResultStore results) {
        Connection connection = venue.connection();
        Team everyone = connection.everyone().team();
        boolean allPairs = job.arrangement() == Arrangement.ALL_PAIRS;
        if (allPairs && everyone.size() > MOST_RANKS) {
            throw RunFailure.agreed("Measuring all pairs takes at most " + MOST_RANKS
                    + " ranks. Measure a few partners of each host (--partners, ManyPairs.partners).");
        }
        Survey survey = new Survey(venue, sinks, results);
        List<Integer> ranks = allPairs
                ? IntStream.range(0, everyone.size()).boxed().toList()
                : survey.oneRankOfEachHost(connection.mpi().host());
        Crowd crowd = Crowd.of(everyone, connection.mpi(), ranks.contains(everyone.index()) ? 1 : 0);
        Specification brief = brief(job.arranged(job.arrangement()).getFirst());
        Schedule schedule = Schedule.roundRobin(ranks, allPairs ? ranks.size() : job.pairs());
        if (crowd.shortOfCores()) {
            survey.oneAtATime(
                    brief, schedule.steps().stream().flatMap(List::stream).toList());
        } else {
            survey.inSteps(brief, schedule, crowd);
        }
        survey.oneAtATime(job.arranged(Arrangement.ALL_PAIRS_AGAIN).getFirst(), survey.toMeasureAlone());
    }

    /** An effort that the user chose holds. */
    private static Specification brief(Specification benchmark) {
        boolean chosen = Stream.of(Facts.SAMPLES, Facts.PRECISION, Facts.TIME_PER_SIZE)
                .anyMatch(effort -> benchmark.settings().chosen(effort).isPresent());
        return chosen ? benchmark : benchmark.with(Facts.SAMPLES, SAMPLES);
    }

    /** Measures the steps as one run. */
    private void inSteps(Specification benchmark, Schedule schedule, Crowd crowd) {
        RunPosition position = RunPosition.firstOf(schedule.pairs(), everyone);
        for (List<RankPair> step : schedule.steps()) {
            venue.measure(stage(benchmark, step, position, crowd), sinks, results);
            position = position.plus(step.size());
        }
    }

    /** Measures the pairs as one run. */
    private void oneAtATime(Specification benchmark, List<RankPair> pairs) {
        RunPosition first = RunPosition.firstOf(pairs.size(), everyone);
        venue.measureInTurn(
                pairs,
                index -> stage(benchmark, List.of(pairs.get(index)), first.plus(index), Crowd.ONE_PAIR),
                sinks,
                results);
    }

    private Stage stage(Specification benchmark, List<RankPair> pairs, RunPosition position, Crowd crowd) {
        boolean isLast = position.benchmark() + pairs.size() > position.benchmarks();
        return new Stage(
                List.of(benchmark),
                pairs,
                List.of(),
                position,
                crowd,
                found -> isLast && venue.reports() ? concluded(found) : found);
    }

    /** Gives the last result of all the survey's findings. */
    private List<Result> concluded(List<Result> ofLastStep) {
        Fabric fabric = fabric(LazyList.concat(List.of(results.results(), ofLastStep)));
        boolean goesOn = fabric.alone().isEmpty() && !fabric.toMeasureAlone().isEmpty();
        return goesOn || ofLastStep.getLast().outcome().status() != Outcome.Status.ENDED
                ? ofLastStep
                : List.of(Verdicts.with(ofLastStep.getLast(), fabric.findings()));
    }

    /** Where all are on one host, each stands for a host of its own. */
    private List<Integer> oneRankOfEachHost(String ownHost) {
        List<String> hosts = everyone.gather(ownHost);
        Map<String, Integer> lowest = new LinkedHashMap<>();
        for (int rank = 0; rank < hosts.size(); rank++) {
            lowest.putIfAbsent(hosts.get(rank), rank);
        }
        return broadcast(
                lowest.size() > 1
                        ? lowest.values().stream()
                        : IntStream.range(0, hosts.size()).boxed());
    }

    private List<RankPair> toMeasureAlone() {
        List<Integer> ranks = broadcast(fabric(results.results()).toMeasureAlone().stream()
                .flatMap(pair -> pair.description().participants().stream())
                .map(Place::rank));
        List<RankPair> pairs = new ArrayList<>();
        for (int i = 0; i < ranks.size(); i += 2) {
            pairs.add(new RankPair(ranks.get(i), ranks.get(i + 1)));
        }
        return pairs;
    }

    private List<Integer> broadcast(Stream<Integer> ofLeader) {
        String text = everyone.broadcast(0, ofLeader.map(String::valueOf).collect(Collectors.joining(" ")));
        return text.isEmpty()
                ? List.of()
                : Arrays.stream(text.split(" ", -1)).map(Integer::valueOf).toList();
    }
}
