package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.latencysuite.internal.facts.Facts;

/**
 * A survey of every pair of ranks. Pairs within a host are compared only with each other, and those between hosts too.
 * Within a host, a pair is compared only with those whose cache line took as long, and a spoilt row with none.
 *
 * @param pairs a result for each pair, measured while other pairs were
 * @param alone the pairs of {@link #toMeasureAlone}, measured again with no others at work
 */
public record Fabric(List<Result> pairs, List<Result> alone) {
    /** A pair is slow when it takes this many times as long as is usual for comparable pairs, at any size. */
    public static final double SLOW = 1.25;

    private static final int LINE_BYTES = 64;
    /** Several times as many as a short message touches. */
    private static final int LINES_OF_MPI = 16;

    /** Copies the lists. */
    public Fabric {
        pairs = List.copyOf(pairs);
        alone = List.copyOf(alone);
    }

    /**
     * A host that takes part in slow pairs.
     *
     * @param host its name
     * @param rank the rank on it that has the most slow pairs
     * @param slowPairs how many those are
     * @param pairs how many pairs that rank has in all
     * @param worst the largest factor by which one of them is slow
     */
    public record Suspect(String host, int rank, int slowPairs, int pairs, double worst) implements Finding {
        @Override
        public List<String> inWords() {
            return List.of(String.format(
                    Locale.ROOT,
                    "Suspect host %s: rank %d is slow in %d of its %d pairs, by a factor of up to %.2f.",
                    host,
                    rank,
                    slowPairs,
                    pairs,
                    worst));
        }
    }

    /**
     * How much of a survey could be judged.
     *
     * @param pairs how many pairs it has
     * @param slow how many of them are slow
     * @param unjudged how many have a spoilt row, or no comparable pair
     */
    public record Coverage(int pairs, int slow, int unjudged) implements Finding {
        @Override
        public List<String> inWords() {
            if (pairs < 2) {
                return List.of("A single pair has no others to be judged by. Start more ranks, with --hosts or --np.");
            }
            List<String> sentences = new ArrayList<>();
            if (slow == 0 && unjudged < pairs) {
                sentences.add("No pair of the " + (pairs - unjudged) + " is slow beside the others.");
            }
            if (unjudged > 0) {
                sentences.add(unjudged + " of the " + pairs + " pairs could not be judged: their rows are spoilt, or no"
                        + " other pair was measured in a like state of the machine.");
            }
            return sentences;
        }
    }

    /** Returns the pairs that look slow, and for each of them the best comparable pair, as its yardstick. */
    public List<Result> toMeasureAlone() {
        Map<List<Integer>, Double> factors = factors(pairs, pairs);
        ToDoubleFunction<Result> factor = pair -> factors.getOrDefault(ranks(pair), Double.NaN);
        List<Result> again = new ArrayList<>();
        for (List<Result> comparable : comparable(pairs)) {
            List<Result> slow = comparable.stream()
                    .filter(pair -> factor.applyAsDouble(pair) > SLOW)
                    .toList();
            if (!slow.isEmpty()) {
                boolean oneHost = slow.getFirst().description().oneHost();
                List<Result> yardsticks = slow.size() < comparable.size()
                        ? comparable
                        : pairs.stream()
                                .filter(pair -> pair.description().oneHost() == oneHost)
                                .toList();
                Result best = Collections.min(yardsticks, Comparator.comparingDouble(factor));
                again.addAll(slow);
                again.add(best);
            }
        }
        return again.stream().distinct().toList();
    }

    /** Returns the hosts that have slow pairs, the likeliest culprit first. A pair that is fine alone isn't slow. */
    public List<Suspect> suspects() {
        Map<List<Integer>, Double> factors = finalFactors();
        Map<Integer, Suspect> byRank = new TreeMap<>();
        for (Result pair : pairs) {
            double factor = factors.getOrDefault(ranks(pair), 1.0);
            for (Place place :
                    List.of(pair.description().first(), pair.description().second())) {
                byRank.merge(
                        place.rank(),
                        new Suspect(place.host(), place.rank(), factor > SLOW ? 1 : 0, 1, factor),
                        (a, b) -> new Suspect(
                                a.host,
                                a.rank,
                                a.slowPairs + b.slowPairs,
                                a.pairs + b.pairs,
                                Math.max(a.worst, b.worst)));
            }
        }
        Set<String> named = new HashSet<>();
        return byRank.values().stream()
                .filter(suspect -> suspect.slowPairs > 0)
                .sorted(Comparator.comparingInt(Suspect::slowPairs)
                        .thenComparingDouble(Suspect::worst)
                        .reversed())
                .filter(suspect -> named.add(suspect.host))
                .toList();
    }

    /** Returns the suspects, and how much could be judged. */
    public List<Finding> findings() {
        Map<List<Integer>, Double> factors = finalFactors();
        int slow =
                (int) factors.values().stream().filter(factor -> factor > SLOW).count();
        long cleared = pairs.stream()
                .filter(pair -> factors.getOrDefault(ranks(pair), Double.NaN) <= SLOW
                        && pair.rows().stream().noneMatch(Row::isSpoilt))
                .count();
        List<Finding> findings = new ArrayList<>(suspects());
        findings.add(new Coverage(pairs.size(), slow, pairs.size() - slow - (int) cleared));
        return findings;
    }

    /** Returns the findings as sentences. */
    public List<String> inWords() {
        return findings().stream()
                .flatMap(finding -> finding.inWords().stream())
                .toList();
    }

    /** A pair that was measured again is judged by that alone, or not at all. */
    private Map<List<Integer>, Double> finalFactors() {
        Map<List<Integer>, Double> factors = factors(pairs, pairs);
        // Times alone are shorter wherever pairs share a wire, so they are compared only with a good pair's time alone.
        Map<Boolean, List<Result>> wasSlow = alone.stream()
                .collect(Collectors.partitioningBy(pair -> factors.getOrDefault(ranks(pair), 1.0) > SLOW));
        List<Result> slow = wasSlow.getOrDefault(true, List.of());
        slow.forEach(pair -> factors.remove(ranks(pair)));
        factors.putAll(factors(slow, wasSlow.getOrDefault(false, List.of())));
        return factors;
    }

    /**
     * Returns each judged pair's worst time over the lower quartile of the comparable yardsticks. Not over their
     * median: among few ranks, a single slow one is in half of all pairs. A pair that has no yardstick but itself is
     * left out.
     */
    private static Map<List<Integer>, Double> factors(List<Result> judged, List<Result> yardsticks) {
        Map<List<Integer>, Double> factors = new HashMap<>();
        Map<List<Integer>, Double> slowInAnyState = new HashMap<>();
        for (List<Result> comparable : comparable(yardsticks)) {
            Map<Long, DoubleStream.Builder> times = new HashMap<>();
            comparable.stream()
                    .flatMap(Fabric::cleanRows)
                    .forEach(row -> times.computeIfAbsent(row.bytes(), _ -> DoubleStream.builder())
                            .add(row.time().median()));
            Map<Long, Double> usual = new HashMap<>();
            times.forEach((bytes, all) ->
                    usual.put(bytes, StatUtils.percentile(all.build().toArray(), 25)));
            for (Result pair : judged) {
                boolean onlyItself =
                        comparable.size() == 1 && ranks(comparable.getFirst()).equals(ranks(pair));
                Result yardstick = comparable.getFirst();
                if (areComparable(yardstick, pair)) {
                    if (!onlyItself) {
                        worstFactor(pair, usual, 0).ifPresent(worst -> factors.putIfAbsent(ranks(pair), worst));
                    }
                } else if (yardstick.description().oneHost()
                        == pair.description().oneHost()) {
                    double apart = Math.abs(cacheLineOf(pair).cacheLineMicroseconds()
                            - cacheLineOf(yardstick).cacheLineMicroseconds());
                    worstFactor(pair, usual, apart).stream()
                            .filter(worst -> worst > SLOW)
                            .forEach(worst -> slowInAnyState.merge(ranks(pair), worst, Math::max));
                }
            }
        }
        slowInAnyState.forEach((ranks, worst) -> factors.merge(ranks, worst, Math::max));
        return factors;
    }

    /**
     * First takes off the most that another state of the machine could explain: that every cache line of the message,
     * and of MPI's own, took so much longer, one after the other.
     */
    private static OptionalDouble worstFactor(Result pair, Map<Long, Double> usual, double microsecondsPerLine) {
        return cleanRows(pair)
                .mapToDouble(row ->
                        (row.time().median() - microsecondsPerLine * ((double) row.bytes() / LINE_BYTES + LINES_OF_MPI))
                                / usual.getOrDefault(row.bytes(), Double.NaN))
                .filter(Double::isFinite)
                .max();
    }

    /** Sorts pairs into groups whose times can be compared. */
    private static List<List<Result>> comparable(List<Result> pairs) {
        List<List<Result>> groups = new ArrayList<>();
        for (Result pair : pairs) {
            groups.stream()
                    .filter(group -> areComparable(group.getFirst(), pair))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(pair), () -> groups.add(new ArrayList<>(List.of(pair))));
        }
        return groups;
    }

    /** Only the cache line counts: a host whose own processor is slow is what a survey is meant to find. */
    private static boolean areComparable(Result a, Result b) {
        return a.description().oneHost() == b.description().oneHost()
                && cacheLineOf(a).resembles(cacheLineOf(b));
    }

    private static Control cacheLineOf(Result pair) {
        return new Control(Facts.CACHE_LINE.in(pair.description().conditions()), Double.NaN, Double.NaN);
    }

    private static Stream<Row> cleanRows(Result pair) {
        return pair.rows().stream().filter(row -> !row.isSpoilt());
    }

    private static List<Integer> ranks(Result pair) {
        return List.of(
                pair.description().first().rank(), pair.description().second().rank());
    }
}
