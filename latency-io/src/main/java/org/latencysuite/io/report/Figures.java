package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.Series;
import org.latencysuite.result.Names;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Timing;

/** What a report shows. The page gets it as JSON. */
record Figures(List<Line> lines, List<Survey> surveys, List<Race> races) {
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

    /** All pairs of one run. A cell is first rank, second rank, bytes and time. */
    record Survey(String name, SortedMap<Integer, String> hosts, List<double[]> cells) {}

    record Race(String name, List<String> verdict, List<Ranking.Standings> sizes) {}

    static Figures of(List<Curve> curves) {
        // Pools within a file only: files are what the reader wants to see side by side.
        Map<List<Object>, List<Curve>> pools = new LinkedHashMap<>();
        for (Curve curve : curves) {
            pools.computeIfAbsent(List.of(curve.file(), curve.pattern(), traits(curve)), _ -> new ArrayList<>())
                    .add(curve);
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
        List<Survey> surveys = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            lines.add(line(names.get(i), groups.get(i)));
            if (isSurvey(groups.get(i).getFirst())) {
                surveys.add(survey(names.get(i), groups.get(i)));
            }
        }
        return new Figures(lines, surveys, races(curves));
    }

    private static boolean isSurvey(Curve curve) {
        return curve.fact("company").startsWith("all pairs");
    }

    /** The pairs of a survey make one line. */
    private static Map<String, String> traits(Curve curve) {
        Map<String, String> traits = Series.traitsOf(curve);
        if (isSurvey(curve)) {
            traits.keySet().removeAll(List.of("first_rank", "second_rank", "hosts", "transport"));
            traits.put("company", "all pairs");
        }
        return traits;
    }

    private static Map<String, String> words(Curve curve, boolean byFileName) {
        Map<String, String> traits = traits(curve);
        Map<String, String> words = new LinkedHashMap<>();
        traits.forEach((name, value) -> {
            if (Series.SUBJECT.contains(name) && !value.equals("world")) {
                words.put(
                        name, List.of("primitive", "datatype", "company").contains(name) ? value : name + "=" + value);
            }
        });
        words.put("binding", traits.getOrDefault("binding", ""));
        words.put("file", "(" + (byFileName ? curve.file().getFileName() : curve.file()) + ")");
        return words;
    }

    private static Line line(String name, List<Curve> group) {
        Curve first = group.getFirst();
        SortedMap<Long, List<Curve.Point>> bySize = new TreeMap<>();
        Map<String, Set<String>> facts = new TreeMap<>();
        for (Curve curve : group) {
            curve.points()
                    .forEach(point -> bySize.computeIfAbsent(point.bytes(), _ -> new ArrayList<>())
                            .add(point));
            curve.facts()
                    .forEach((key, value) -> facts.computeIfAbsent(key, _ -> new LinkedHashSet<>())
                            .add(value));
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
                group.stream()
                        .flatMap(curve -> curve.warnings().stream())
                        .distinct()
                        .toList(),
                first.fact("company").equals("interleaved")
                        ? List.of()
                        : group.stream()
                                .flatMap(curve -> curve.findings().stream())
                                .distinct()
                                .toList());
    }

    /** A pair that was measured again comes later in its file, and wins. */
    private static Survey survey(String name, List<Curve> pairs) {
        SortedMap<Integer, String> hosts = new TreeMap<>();
        Map<List<Number>, double[]> cells = new LinkedHashMap<>();
        for (Curve pair : pairs) {
            int first = Integer.parseInt(pair.fact("first_rank"));
            int second = Integer.parseInt(pair.fact("second_rank"));
            hosts.put(first, pair.fact("first_host"));
            hosts.put(second, pair.fact("second_host"));
            for (Curve.Point point : pair.points()) {
                cells.put(
                        List.of(first, second, point.bytes()),
                        new double[] {first, second, (double) point.bytes(), point.microseconds()});
            }
        }
        return new Survey(name, hosts, List.copyOf(cells.values()));
    }

    private static List<Race> races(List<Curve> curves) {
        Map<List<Object>, List<Curve>> runs = curves.stream()
                .filter(curve -> curve.fact("company").equals("interleaved"))
                .collect(Collectors.groupingBy(
                        curve -> List.of(curve.file(), curve.fact("run")), LinkedHashMap::new, Collectors.toList()));
        List<Race> races = new ArrayList<>();
        for (List<Curve> variants : runs.values()) {
            List<String> names =
                    Names.of(variants.stream().map(Figures::variantWords).toList());
            List<Ranking.Reading> readings = new ArrayList<>();
            for (int i = 0; i < variants.size(); i++) {
                for (Curve.Point point : variants.get(i).points()) {
                    readings.add(new Ranking.Reading(
                            names.get(i),
                            variants.get(i).pattern(),
                            point.bytes(),
                            point.microseconds(),
                            point.intervalPercent()));
                }
            }
            for (Ranking ranking : Ranking.ofReadings(readings)) {
                String name =
                        ranking.pattern().label() + ", " + variants.getFirst().file() + ", "
                                + variants.getFirst().fact("started");
                races.add(new Race(name, ranking.inWords(), ranking.sizes()));
            }
        }
        return races;
    }

    private static Map<String, String> variantWords(Curve curve) {
        Map<String, String> words = words(curve, true);
        words.putIfAbsent("pack", "pack=none");
        return words;
    }
}
