package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Ranking;

/** The variants of one run that were interleaved, and their ranking. */
record Race(String name, List<String> verdict, List<Ranking.Standings> sizes) {
    static List<Race> of(List<Curve> curves) {
        Map<List<Object>, List<Curve>> runs = curves.stream()
                .filter(curve -> Facts.ARRANGEMENT.in(curve.facts()) == Arrangement.INTERLEAVED)
                .collect(Collectors.groupingBy(
                        curve -> List.of(curve.file(), Facts.RUN.in(curve.facts())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Race> races = new ArrayList<>();
        for (List<Curve> variants : runs.values()) {
            List<Finding> findings = variants.stream()
                    .flatMap(curve -> curve.findings().stream())
                    .distinct()
                    .toList();
            List<Ranking> stored = new Outcome(Outcome.Status.ENDED, "", findings).findings(Ranking.class);
            List<String> others = findings.stream()
                    .filter(finding -> !(finding instanceof Ranking))
                    .flatMap(finding -> finding.inWords().stream())
                    .toList();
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
