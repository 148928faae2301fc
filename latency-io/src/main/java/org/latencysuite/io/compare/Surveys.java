package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Timing;

/** Chooses what is compared of a survey: each pair, or where those are too many to read, each rank. */
final class Surveys {
    private static final int MOST_PAIRS = 10_000;

    private Surveys() {}

    /** Leaves out the pairs that were measured again, since chance picks others in each launch. */
    static List<Curve> toCompare(List<Curve> curves) {
        record Key(String run, int rank, String hosts) {}
        List<Curve> chosen = new ArrayList<>();
        Map<Key, List<Curve>> pairsOfRanks = new LinkedHashMap<>();
        for (Curve curve : curves) {
            Map<String, String> facts = curve.facts();
            Arrangement arrangement = Facts.ARRANGEMENT.in(facts);
            if (arrangement.isFirstPassOfSurvey() && Facts.BENCHMARKS.in(facts) > MOST_PAIRS) {
                for (Fact<Integer> rank : List.of(Facts.FIRST_RANK, Facts.SECOND_RANK)) {
                    pairsOfRanks
                            .computeIfAbsent(
                                    new Key(Facts.RUN.in(facts), rank.in(facts), Facts.HOSTS.in(facts)),
                                    _ -> new ArrayList<>())
                            .add(curve);
                }
            } else if (arrangement != Arrangement.ALL_PAIRS_AGAIN) {
                chosen.add(curve);
            }
        }
        pairsOfRanks.entrySet().stream()
                .sorted(Comparator.comparingInt(ofRank -> ofRank.getKey().rank))
                .forEach(ofRank -> chosen.addAll(medianAndSlowest(ofRank.getKey().rank, ofRank.getValue())));
        return chosen;
    }

    /**
     * The median shows a host that has become slow, and the slowest a single path. A spoilt row might be the latter.
     */
    private static List<Curve> medianAndSlowest(int rank, List<Curve> pairs) {
        SortedMap<Long, DoubleStream.Builder> times = new TreeMap<>();
        Set<Long> spoilt = new TreeSet<>();
        Set<String> warnings = new LinkedHashSet<>();
        for (Curve pair : pairs) {
            for (Curve.Point point : pair.points()) {
                times.computeIfAbsent(point.bytes(), _ -> DoubleStream.builder())
                        .add(point.microseconds());
            }
            spoilt.addAll(pair.spoilt());
            warnings.addAll(pair.warnings());
        }
        List<Curve.Point> medians = new ArrayList<>();
        List<Curve.Point> slowest = new ArrayList<>();
        times.forEach((bytes, all) -> {
            Timing timing = Timing.of(all.build().toArray());
            medians.add(new Curve.Point(bytes, timing.median(), Double.NaN));
            if (!spoilt.contains(bytes)) {
                slowest.add(new Curve.Point(bytes, timing.maximum(), Double.NaN));
            }
        });
        Curve first = pairs.getFirst();
        List<Curve> curves = new ArrayList<>();
        for (Map.Entry<String, List<Curve.Point>> statistic :
                List.of(Map.entry("median", medians), Map.entry("slowest", slowest))) {
            curves.add(new Curve(
                    first.file(),
                    first.pattern(),
                    factsOfRank(rank, first, statistic.getKey()),
                    statistic.getValue(),
                    List.copyOf(spoilt),
                    true,
                    List.copyOf(warnings),
                    Set.of(),
                    List.of()));
        }
        return curves;
    }

    private static SortedMap<String, String> factsOfRank(int rank, Curve pair, String statistic) {
        SortedMap<String, String> facts = new TreeMap<>(pair.facts());
        Facts.PAIRS_OF.put(
                facts,
                "rank " + rank + (Facts.HOSTS.in(facts).equals("one") ? " within its host" : " to other hosts")
                        + ", the " + statistic);
        facts.remove(Facts.FIRST_RANK.name());
        facts.remove(Facts.SECOND_RANK.name());
        return facts;
    }
}
