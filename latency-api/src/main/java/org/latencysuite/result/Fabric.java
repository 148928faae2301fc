package org.latencysuite.result;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A survey of every pair of ranks.
 *
 * @param pairs a result for each pair; where one was measured again alone, that result
 */
public record Fabric(List<Result> pairs) {
    /** A pair is slow when it takes this many times as long as the lower quartile of its like, at any size. */
    public static final double SLOW = 1.25;

    /** Copies the list. */
    public Fabric {
        pairs = List.copyOf(pairs);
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

    /** Returns the slow pairs. Those within a host are compared only with each other, and those between hosts too. */
    public List<Result> slowPairs() {
        double[] factors = factors();
        return IntStream.range(0, factors.length)
                .filter(i -> factors[i] > SLOW)
                .mapToObj(pairs::get)
                .toList();
    }

    /** Returns the hosts that have slow pairs, the likeliest culprit first. */
    public List<Suspect> suspects() {
        double[] factors = factors();
        Map<Integer, Suspect> byRank = new TreeMap<>();
        for (int i = 0; i < factors.length; i++) {
            Description pair = pairs.get(i).description();
            for (Place place : List.of(pair.first(), pair.second())) {
                byRank.merge(
                        place.rank(),
                        new Suspect(place.host(), place.rank(), factors[i] > SLOW ? 1 : 0, 1, factors[i]),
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
        return sentences.isEmpty()
                ? List.of("No pair of the " + pairs.size() + " is slow beside the others.")
                : sentences;
    }

    /** The lower quartile, and not the median: among few ranks, a single slow one is in half of all pairs. */
    private double[] factors() {
        record Like(boolean oneHost, long bytes) {}
        Map<Like, DoubleStream.Builder> times = new HashMap<>();
        for (Result pair : pairs) {
            for (Row row : pair.rows()) {
                times.computeIfAbsent(new Like(oneHost(pair), row.bytes()), _ -> DoubleStream.builder())
                        .add(row.time().median());
            }
        }
        Map<Like, Double> usual = new HashMap<>();
        times.forEach(
                (like, all) -> usual.put(like, StatUtils.percentile(all.build().toArray(), 25)));
        return pairs.stream()
                .mapToDouble(pair -> pair.rows().stream()
                        .mapToDouble(row -> row.time().median()
                                / Objects.requireNonNull(usual.get(new Like(oneHost(pair), row.bytes()))))
                        .max()
                        .orElse(1))
                .toArray();
    }

    private static boolean oneHost(Result pair) {
        return pair.description()
                .first()
                .host()
                .equals(pair.description().second().host());
    }
}
