package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.io.internal.PairFacts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Timing;

/** What a report shows. The page gets it as JSON. */
record Figures(List<Line> lines, List<HeatMap> surveys, List<Race> races) {
    /** One benchmark. With several launches, its band is from the fastest to the slowest; with one, the interval. */
    record Line(
            String name,
            String meaning,
            String band,
            List<Mark> marks,
            Map<String, String> facts,
            List<String> warnings,
            List<String> findings) {}

    record Mark(long bytes, double time, double low, double high, double bandwidth) {}

    record Race(String name, List<String> verdict, List<Ranking.Standings> sizes) {}

    static Figures of(List<Curve> curves) {
        // Pools within a file only: files are what the reader wants to see side by side.
        Map<List<Object>, List<Curve>> pools = new LinkedHashMap<>();
        Function<Curve, List<Curve>> poolOf = curve ->
                pools.computeIfAbsent(List.of(curve.file(), curve.pattern(), traits(curve)), _ -> new ArrayList<>());
        Map<List<Object>, List<Curve>> poolOfSurvey = new HashMap<>();
        for (Curve curve : curves) {
            // A large survey's pairs all go to one pool, which is found once.
            List<Curve> pool = curve.facts() instanceof PairFacts pair
                    ? poolOfSurvey.computeIfAbsent(List.of(curve.file(), Facts.RUN.in(pair)), _ -> poolOf.apply(curve))
                    : poolOf.apply(curve);
            pool.add(curve);
        }
        List<List<Curve>> groups = List.copyOf(pools.values());
        boolean namesSuffice = curves.stream().map(Curve::file).distinct().count()
                == curves.stream()
                        .map(curve -> curve.file().getFileName())
                        .distinct()
                        .count();
        List<String> names = Names.of(groups.stream()
                .map(group -> words(group.getFirst(), namesSuffice))
                .toList());
        List<Line> lines = new ArrayList<>();
        List<HeatMap> surveys = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            lines.add(line(names.get(i), groups.get(i)));
            if (isSurvey(groups.get(i).getFirst())) {
                surveys.add(HeatMap.of(names.get(i), groups.get(i)));
            }
        }
        return new Figures(lines, surveys, races(curves));
    }

    private static boolean isSurvey(Curve curve) {
        return arrangement(curve).isSurvey();
    }

    private static Arrangement arrangement(Curve curve) {
        return Facts.ARRANGEMENT.in(curve.facts());
    }

    /** The pairs of a survey make one line. */
    private static Map<String, String> traits(Curve curve) {
        Map<String, String> traits = Facts.traits(curve.facts());
        if (isSurvey(curve)) {
            traits.keySet().removeIf(name -> Facts.named(name).orElseThrow().origin() == Fact.Origin.RANK);
            Stream.of(Facts.FIRST_RANK, Facts.SECOND_RANK, Facts.HOSTS, Facts.TRANSPORT, Facts.CORES)
                    .forEach(ofOnePair -> traits.remove(ofOnePair.name()));
            Facts.ARRANGEMENT.put(traits, Facts.PAIRS.in(traits) > 0 ? Arrangement.PARTNERS : Arrangement.ALL_PAIRS);
        }
        return traits;
    }

    private static Map<String, String> words(Curve curve, boolean byFileName) {
        Map<String, String> traits = traits(curve);
        Map<String, String> words = Names.subjectWords(traits);
        words.keySet().retainAll(traits.keySet());
        words.put(Facts.BINDING.name(), Facts.BINDING.in(traits));
        words.put("file", "(" + (byFileName ? curve.file().getFileName() : curve.file()) + ")");
        return words;
    }

    private static Line line(String name, List<Curve> group) {
        Curve first = group.getFirst();
        SortedMap<Long, List<Curve.Point>> bySize = new TreeMap<>();
        Map<String, Set<String>> facts = new TreeMap<>();
        Set<Object> partsSeen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Curve curve : group) {
            curve.points()
                    .forEach(point -> bySize.computeIfAbsent(point.bytes(), _ -> new ArrayList<>())
                            .add(point));
            // Only a few values of a fact are shown, so a pair that has nothing new but its numbers adds none.
            if (!(curve.facts() instanceof PairFacts pair) || partsSeen.addAll(pair.sharedParts())) {
                curve.facts()
                        .forEach((key, value) -> facts.computeIfAbsent(key, _ -> new LinkedHashSet<>())
                                .add(value));
            }
        }
        Map<String, String> shown =
                new LinkedHashMap<>(Map.of("file", first.file().toString()));
        facts.forEach((key, values) -> shown.put(
                key,
                values.stream().limit(4).collect(Collectors.joining(" | ")) + (values.size() > 4 ? " | ..." : "")));
        List<Mark> marks = new ArrayList<>();
        bySize.forEach((bytes, points) -> {
            Timing times = Timing.of(
                    points.stream().mapToDouble(Curve.Point::microseconds).toArray());
            double median = times.median();
            double reach = Double.isNaN(points.getFirst().intervalPercent())
                    ? 0
                    : points.getFirst().intervalPercent() / 100;
            marks.add(new Mark(
                    bytes,
                    median,
                    points.size() > 1 ? times.minimum() : median * Math.max(1 - reach, 1 / (1 + reach) / 2),
                    points.size() > 1 ? times.maximum() : median * (1 + reach),
                    first.pattern().megabytesPerSecond(bytes, median)));
        });
        boolean hasInterval = first.points().stream().anyMatch(point -> !Double.isNaN(point.intervalPercent()));
        String band = group.size() > 1
                ? "fastest to slowest of " + group.size() + (isSurvey(first) ? " readings of pairs" : " launches")
                : hasInterval ? "95% interval within one launch" : "none";
        return new Line(
                name,
                first.pattern().label() + ": " + first.pattern().timeMeans(),
                band,
                marks,
                shown,
                Stream.concat(
                                group.stream().flatMap(curve -> curve.warnings().stream()),
                                group.stream()
                                        .flatMap(curve -> curve.disturbances().stream())
                                        .map(kind -> "A JVM " + kind.label() + " fell inside a sample."))
                        .distinct()
                        .toList(),
                // Those of variants stand under their chart.
                arrangement(first) == Arrangement.INTERLEAVED ? List.of() : sentences(findings(group)));
    }

    private static List<Finding> findings(List<Curve> curves) {
        return curves.stream()
                .flatMap(curve -> curve.findings().stream())
                .distinct()
                .toList();
    }

    private static List<String> sentences(List<Finding> findings) {
        return findings.stream().flatMap(finding -> finding.inWords().stream()).toList();
    }

    private static List<Race> races(List<Curve> curves) {
        Map<List<Object>, List<Curve>> runs = curves.stream()
                .filter(curve -> arrangement(curve) == Arrangement.INTERLEAVED)
                .collect(Collectors.groupingBy(
                        curve -> List.of(curve.file(), Facts.RUN.in(curve.facts())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Race> races = new ArrayList<>();
        for (List<Curve> variants : runs.values()) {
            List<Finding> findings = findings(variants);
            List<Ranking> stored = new Outcome(Outcome.Status.ENDED, "", findings).findings(Ranking.class);
            List<String> others = sentences(findings.stream()
                    .filter(finding -> !(finding instanceof Ranking))
                    .toList());
            List<Ranking> drawn = stored.isEmpty() ? ratiosOf(variants) : stored;
            for (Ranking ranking : drawn) {
                List<String> verdict = new ArrayList<>(stored.isEmpty() ? List.of() : ranking.inWords());
                verdict.addAll(ranking.equals(drawn.getLast()) ? others : List.of());
                String name =
                        ranking.pattern().label() + ", " + variants.getFirst().file() + ", "
                                + Facts.STARTED.in(variants.getFirst().facts());
                races.add(new Race(name, verdict, ranking.sizes()));
            }
        }
        return races;
    }

    /**
     * For a file that keeps the ranking only as words: the medians' ratios, to draw, with no interval and no verdict.
     */
    private static List<Ranking> ratiosOf(List<Curve> variants) {
        List<String> names = Names.of(variants.stream()
                .map(variant -> Names.subjectWords(variant.facts()))
                .toList());
        Map<Pattern, SortedMap<Long, Map<String, Double>>> times = new EnumMap<>(Pattern.class);
        for (int i = 0; i < variants.size(); i++) {
            for (Curve.Point point : variants.get(i).points()) {
                times.computeIfAbsent(variants.get(i).pattern(), _ -> new TreeMap<>())
                        .computeIfAbsent(point.bytes(), _ -> new LinkedHashMap<>())
                        .put(names.get(i), point.microseconds());
            }
        }
        List<Ranking> rankings = new ArrayList<>();
        times.forEach((pattern, bySize) -> {
            List<Ranking.Standings> sizes = bySize.entrySet().stream()
                    .filter(size -> size.getValue().size() > 1)
                    .map(size -> standings(size.getKey(), size.getValue()))
                    .toList();
            if (!sizes.isEmpty()) {
                rankings.add(new Ranking(pattern, sizes));
            }
        });
        return rankings;
    }

    private static Ranking.Standings standings(long bytes, Map<String, Double> times) {
        double best = Collections.min(times.values());
        return new Ranking.Standings(
                bytes,
                times.entrySet().stream()
                        .map(time -> new Ranking.Entry(
                                time.getKey(), time.getValue(), time.getValue() / best, Double.NaN, Double.NaN))
                        .toList());
    }
}
