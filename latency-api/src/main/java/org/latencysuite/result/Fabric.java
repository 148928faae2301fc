package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;

/**
 * A survey of every pair of ranks, or of a few for each host. Pairs within a host are compared only with each other,
 * and those between hosts too. Within a host, a pair is compared only with those whose cache line took as long, and a
 * spoilt row with none.
 *
 * @param pairs a result for each pair, measured while other pairs were
 * @param alone the pairs of {@link #toMeasureAlone}, measured again with no others at work
 */
public record Fabric(List<Result> pairs, List<Result> alone) {
    /** A pair is slow when it takes this many times as long as is usual for comparable pairs, at any size. */
    public static final double SLOW = 1.25;

    /** A survey of a few partners measures no more slow pairs again, so that its time has a bound. */
    private static final int MOST_OF_PARTNERS_AGAIN = 64;

    /** Copies the lists. */
    public Fabric {
        pairs = LazyList.copyOf(pairs);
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
     * @param pairs how many pairs it has, without any {@link Unconfirmed} ones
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
                        + " other pair was measured in the same state of the machine.");
            }
            return sentences;
        }
    }

    /**
     * Pairs that looked slow and were not measured again, since others looked worse. No host is accused of them.
     *
     * @param pairs how many they are
     */
    public record Unconfirmed(int pairs) implements Finding {
        @Override
        public List<String> inWords() {
            return List.of("Slow-looking pairs that were not measured again, since others looked worse: " + pairs
                    + ". Run it again without any suspect hosts, or on fewer hosts.");
        }
    }

    /**
     * Returns the pairs that look slow, and for each of them the best comparable pair, as its yardstick. Of a survey of
     * a few partners it takes at most 64 slow ones, from the likeliest culprits.
     */
    public List<Result> toMeasureAlone() {
        List<PairReading> readings = PairReading.of(pairs);
        Map<Long, Double> factors = factors(readings, readings);
        ToDoubleFunction<PairReading> factor = pair -> factors.getOrDefault(pair.ranks(), Double.NaN);
        Map<Integer, Suspect> byRank = byRank(readings, factors);
        ToIntFunction<PairReading> suspicion = pair -> Math.max(
                Objects.requireNonNull(byRank.get(pair.first().rank())).slowPairs,
                Objects.requireNonNull(byRank.get(pair.second().rank())).slowPairs);
        Set<Integer> chosen = readings.stream()
                .filter(pair -> factor.applyAsDouble(pair) > SLOW)
                .sorted(Comparator.comparingInt(suspicion)
                        .thenComparingDouble(factor)
                        .reversed())
                .limit(isOfPartners() ? MOST_OF_PARTNERS_AGAIN : Long.MAX_VALUE)
                .map(PairReading::index)
                .collect(Collectors.toSet());
        Set<Integer> again = new LinkedHashSet<>();
        for (List<PairReading> comparable : comparable(readings)) {
            List<PairReading> slow = comparable.stream()
                    .filter(pair -> chosen.contains(pair.index()))
                    .toList();
            if (!slow.isEmpty()) {
                boolean oneHost = slow.getFirst().oneHost();
                List<PairReading> yardsticks = slow.size() < comparable.size()
                        ? comparable
                        : readings.stream()
                                .filter(pair -> pair.oneHost() == oneHost)
                                .toList();
                PairReading best = Collections.min(yardsticks, Comparator.comparingDouble(factor));
                Stream.concat(slow.stream(), Stream.of(best)).forEach(pair -> again.add(pair.index()));
            }
        }
        return new LazyList<>(again.stream()
                .<Supplier<Result>>map(index -> () -> pairs.get(index))
                .toList());
    }

    /** Returns the hosts that have slow pairs, the likeliest culprit first. A pair that is fine alone isn't slow. */
    public List<Suspect> suspects() {
        List<PairReading> readings = PairReading.of(pairs);
        return worstOfEachHost(byRank(readings, judge(readings).factors).values().stream());
    }

    /**
     * Returns the suspects, and how much could be judged. It leaves out those that are slow only with a partner that is
     * slow in most of its own pairs, and in more than they are.
     */
    public List<Finding> findings() {
        List<PairReading> readings = PairReading.of(pairs);
        Judgement judgement = judge(readings);
        Map<Long, Double> factors = judgement.factors;
        Map<Integer, Suspect> byRank = byRank(readings, factors);
        Set<Suspect> blamed = new HashSet<>();
        int slow = 0;
        int cleared = 0;
        for (PairReading pair : readings) {
            double factor = factors.getOrDefault(pair.ranks(), Double.NaN);
            if (factor > SLOW) {
                slow++;
                Suspect first = Objects.requireNonNull(byRank.get(pair.first().rank()));
                Suspect second = Objects.requireNonNull(byRank.get(pair.second().rank()));
                blamed.add(explains(second, first) ? second : first);
                blamed.add(explains(first, second) ? first : second);
            } else if (factor <= SLOW && !pair.spoilt()) {
                cleared++;
            }
        }
        List<Finding> findings =
                new ArrayList<>(worstOfEachHost(byRank.values().stream().filter(blamed::contains)));
        int covered = pairs.size() - judgement.unconfirmed;
        findings.add(new Coverage(covered, slow, covered - slow - cleared));
        if (judgement.unconfirmed > 0) {
            findings.add(new Unconfirmed(judgement.unconfirmed));
        }
        return findings;
    }

    /** Returns the findings as sentences. */
    public List<String> inWords() {
        return findings().stream()
                .flatMap(finding -> finding.inWords().stream())
                .toList();
    }

    private static boolean explains(Suspect culprit, Suspect partner) {
        return 2 * culprit.slowPairs > culprit.pairs && culprit.slowPairs > partner.slowPairs;
    }

    private static Map<Integer, Suspect> byRank(List<PairReading> readings, Map<Long, Double> factors) {
        Map<Integer, Suspect> byRank = new TreeMap<>();
        for (PairReading pair : readings) {
            double factor = factors.getOrDefault(pair.ranks(), 1.0);
            for (Place place : List.of(pair.first(), pair.second())) {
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
        return byRank;
    }

    private static List<Suspect> worstOfEachHost(Stream<Suspect> ranks) {
        Set<String> named = new HashSet<>();
        return ranks.filter(suspect -> suspect.slowPairs > 0)
                .sorted(Comparator.comparingInt(Suspect::slowPairs)
                        .thenComparingDouble(Suspect::worst)
                        .reversed())
                .filter(suspect -> named.add(suspect.host))
                .toList();
    }

    private boolean isOfPartners() {
        return !pairs.isEmpty()
                && Facts.ARRANGEMENT.in(pairs.getFirst().description().settings()) == Arrangement.PARTNERS;
    }

    private record Judgement(Map<Long, Double> factors, int unconfirmed) {}

    /** Once there is a second pass, a pair that looked slow is judged by that alone, or not at all. */
    private Judgement judge(List<PairReading> readings) {
        Map<Long, Double> factors = factors(readings, readings);
        // Times alone are shorter wherever pairs share a wire, so they are compared only with a good pair's time alone.
        Map<Boolean, List<PairReading>> wasSlow = PairReading.of(alone).stream()
                .collect(Collectors.partitioningBy(pair -> factors.getOrDefault(pair.ranks(), 1.0) > SLOW));
        List<PairReading> slow = wasSlow.getOrDefault(true, List.of());
        slow.forEach(pair -> factors.remove(pair.ranks()));
        int before = factors.size();
        factors.values().removeIf(factor -> factor > SLOW && !alone.isEmpty());
        int unconfirmed = before - factors.size();
        factors.putAll(factors(slow, wasSlow.getOrDefault(false, List.of())));
        return new Judgement(factors, unconfirmed);
    }

    /**
     * Returns each judged pair's worst time over the lower quartile of the comparable yardsticks. Not over their
     * median: among few ranks, a single slow one is in half of all pairs. A pair that has no yardstick but itself is
     * left out.
     */
    private static Map<Long, Double> factors(List<PairReading> judged, List<PairReading> yardsticks) {
        Map<Long, Double> factors = new HashMap<>();
        Map<Long, Double> slowInAnyState = new HashMap<>();
        for (List<PairReading> comparable : comparable(yardsticks)) {
            Map<Long, DoubleStream.Builder> times = new HashMap<>();
            comparable.stream()
                    .flatMap(pair -> pair.times().stream())
                    .forEach(time -> times.computeIfAbsent(time.bytes(), _ -> DoubleStream.builder())
                            .add(time.median()));
            Map<Long, Double> usual = new HashMap<>();
            times.forEach((bytes, all) ->
                    usual.put(bytes, StatUtils.percentile(all.build().toArray(), 25)));
            PairReading model = comparable.getFirst();
            for (PairReading pair : judged) {
                if (model.isComparableTo(pair)) {
                    if (comparable.size() > 1 || model.ranks() != pair.ranks()) {
                        pair.worstFactor(usual, model).ifPresent(worst -> factors.putIfAbsent(pair.ranks(), worst));
                    }
                } else if (model.oneHost() == pair.oneHost()) {
                    pair.worstFactor(usual, model).stream()
                            .filter(worst -> worst > SLOW)
                            .forEach(worst -> slowInAnyState.merge(pair.ranks(), worst, Math::max));
                }
            }
        }
        slowInAnyState.forEach((ranks, worst) -> factors.merge(ranks, worst, Math::max));
        return factors;
    }

    /** Sorts pairs into groups whose times can be compared. */
    private static List<List<PairReading>> comparable(List<PairReading> pairs) {
        List<List<PairReading>> groups = new ArrayList<>();
        for (PairReading pair : pairs) {
            groups.stream()
                    .filter(group -> group.getFirst().isComparableTo(pair))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(pair), () -> groups.add(new ArrayList<>(List.of(pair))));
        }
        return groups;
    }
}
