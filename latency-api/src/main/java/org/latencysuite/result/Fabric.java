package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A survey of every pair of ranks. Pairs within a host are compared only with each other, and those between hosts too.
 *
 * @param pairs a result for each pair, measured while other pairs were
 * @param alone the pairs of {@link #toMeasureAlone}, measured again with no others at work
 */
public record Fabric(List<Result> pairs, List<Result> alone) {
    /** A pair is slow when it takes this many times as long as is usual for its like, at any size. */
    public static final double SLOW = 1.25;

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
    public record Suspect(String host, int rank, int slowPairs, int pairs, double worst) {}

    /** Returns the pairs that look slow, and for each kind of them the best other pair, as their yardstick. */
    public List<Result> toMeasureAlone() {
        Map<List<Integer>, Double> factors = factors(pairs, pairs);
        ToDoubleFunction<Result> factor = pair -> factors.getOrDefault(ranks(pair), 1.0);
        List<Result> again = new ArrayList<>();
        for (List<Result> alike : pairs.stream()
                .collect(Collectors.partitioningBy(Fabric::oneHost))
                .values()) {
            List<Result> slow = alike.stream()
                    .filter(pair -> factor.applyAsDouble(pair) > SLOW)
                    .toList();
            if (!slow.isEmpty()) {
                Result best = Collections.min(alike, Comparator.comparingDouble(factor));
                Stream.concat(slow.stream(), Stream.of(best)).distinct().forEach(again::add);
            }
        }
        return again;
    }

    /** Returns the hosts that have slow pairs, the likeliest culprit first. A pair that is fine alone isn't slow. */
    public List<Suspect> suspects() {
        Map<List<Integer>, Double> factors = factors(pairs, pairs);
        // Times alone are shorter wherever pairs share a wire, so they are compared only with a good pair's time alone.
        Map<Boolean, List<Result>> wasSlow = alone.stream()
                .collect(Collectors.partitioningBy(pair -> factors.getOrDefault(ranks(pair), 1.0) > SLOW));
        factors.putAll(factors(wasSlow.getOrDefault(true, List.of()), wasSlow.getOrDefault(false, List.of())));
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

    /** Returns a sentence for each suspect, or one that says there is none. */
    public List<String> inWords() {
        List<String> sentences = suspects().stream()
                .map(suspect -> String.format(
                        Locale.ROOT,
                        "Suspect host %s: rank %d is slow in %d of its %d pairs, by a factor of up to %.2f.",
                        suspect.host,
                        suspect.rank,
                        suspect.slowPairs,
                        suspect.pairs,
                        suspect.worst))
                .toList();
        if (pairs.size() < 2) {
            return List.of("A single pair has no others to be judged by. Start more ranks, with --hosts or --np.");
        }
        return sentences.isEmpty()
                ? List.of("No pair of the " + pairs.size() + " is slow beside the others.")
                : sentences;
    }

    /**
     * Returns each judged pair's worst time over the lower quartile of the yardsticks. Not over their median: among few
     * ranks, a single slow one is in half of all pairs. A pair that has no yardstick is left out.
     */
    private static Map<List<Integer>, Double> factors(List<Result> judged, List<Result> yardsticks) {
        record Like(boolean oneHost, long bytes) {}
        Map<Like, DoubleStream.Builder> times = new HashMap<>();
        for (Result pair : yardsticks) {
            for (Row row : pair.rows()) {
                times.computeIfAbsent(new Like(oneHost(pair), row.bytes()), _ -> DoubleStream.builder())
                        .add(row.time().median());
            }
        }
        Map<Like, Double> usual = new HashMap<>();
        times.forEach(
                (like, all) -> usual.put(like, StatUtils.percentile(all.build().toArray(), 25)));
        Map<List<Integer>, Double> factors = new HashMap<>();
        for (Result pair : judged) {
            for (Row row : pair.rows()) {
                Double yardstick = usual.get(new Like(oneHost(pair), row.bytes()));
                if (yardstick != null) {
                    factors.merge(ranks(pair), row.time().median() / yardstick, Math::max);
                }
            }
        }
        return factors;
    }

    private static List<Integer> ranks(Result pair) {
        return List.of(
                pair.description().first().rank(), pair.description().second().rank());
    }

    private static boolean oneHost(Result pair) {
        return pair.description()
                .first()
                .host()
                .equals(pair.description().second().host());
    }
}
