package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.internal.RankMeans;
import org.latencysuite.io.internal.Series;
import org.latencysuite.result.Pattern;

/**
 * Decides which benchmark of one side goes with which of the other. Different patterns, or numbers of ranks or pairs,
 * never go together.
 */
record Matching(List<Match> matches, List<String> problems, List<String> notes) {
    /** A benchmark of the baseline, and its like on another side. */
    record Match(String baseline, Series a, String candidate, Series b) {
        String name() {
            return Matching.name(a);
        }
    }

    static Matching of(String baseline, List<Series> a, String candidate, List<Series> b) {
        List<Series> leftOfA = new ArrayList<>(a);
        List<Series> leftOfB = new ArrayList<>(b);
        List<Match> matches = new ArrayList<>();
        // From alike in everything to alike only in pattern. A step matches only what is unique on both whole sides.
        List<Function<Series, Object>> likenesses = List.of(
                Series::traits,
                series -> Facts.subject(series.traits()),
                series -> List.of(Facts.PRIMITIVE.in(series.traits()), Facts.DATATYPE.in(series.traits())),
                series -> Facts.PRIMITIVE.in(series.traits()),
                _ -> "");
        // OSU doesn't print the number of ranks, and its curves warn of that.
        Set<String> ranksUnknown = Stream.concat(a.stream(), b.stream())
                .filter(series -> series.pattern() == Pattern.COLLECTIVE && Facts.RANKS.in(series.traits()) == 0)
                .map(series -> Facts.PRIMITIVE.in(series.traits()))
                .collect(Collectors.toSet());
        for (Function<Series, Object> likeness : likenesses) {
            Function<Series, Object> key =
                    series -> List.of(series.pattern(), scaleOf(series, ranksUnknown), likeness.apply(series));
            Map<Object, List<Series>> ofA = a.stream().collect(Collectors.groupingBy(key));
            Map<Object, List<Series>> ofB = b.stream().collect(Collectors.groupingBy(key));
            Set<Series> matched = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Series series : leftOfA) {
                List<Series> partners = ofB.getOrDefault(key.apply(series), List.of());
                if (partners.size() == 1
                        && ofA.getOrDefault(key.apply(series), List.of()).size() == 1) {
                    matches.add(new Match(baseline, series, candidate, partners.getFirst()));
                    matched.addAll(List.of(series, partners.getFirst()));
                }
            }
            leftOfA.removeIf(matched::contains);
            leftOfB.removeIf(matched::contains);
        }
        List<String> notes = new ArrayList<>();
        if (!leftOfA.isEmpty() || !leftOfB.isEmpty()) {
            Map<String, List<Match>> ofA = matches.stream().collect(Collectors.groupingBy(match -> name(match.a)));
            Map<String, List<Match>> ofB = matches.stream().collect(Collectors.groupingBy(match -> name(match.b)));
            // More configurations of a benchmark that has its match: the baseline's can't hide a regression.
            for (Series spare : List.copyOf(leftOfA)) {
                List<Match> alike = ofA.getOrDefault(name(spare), List.of());
                if (!alike.isEmpty()) {
                    leftOfA.remove(spare);
                    notes.add(baseline + " also has " + name(spare) + " with "
                            + Conditions.peculiarTo(spare, alike.getFirst().a) + ", which is left out.");
                }
            }
            for (Series spare : List.copyOf(leftOfB)) {
                List<Match> alike = ofB.getOrDefault(name(spare), List.of());
                if (alike.size() == 1) {
                    leftOfB.remove(spare);
                    String label = candidate + " with " + Conditions.peculiarTo(spare, alike.getFirst().b);
                    matches.add(new Match(baseline, alike.getFirst().a, label, spare));
                }
            }
        }
        List<String> problems = new ArrayList<>();
        unmatched(baseline, leftOfA, candidate, problems);
        unmatched(candidate, leftOfB, baseline, problems);
        return new Matching(matches, problems, notes);
    }

    /** Returns what two benchmarks must have in common, beside their pattern, for their times to mean the same. */
    private static List<Object> scaleOf(Series series, Set<String> ranksUnknown) {
        return List.of(
                ranksUnknown.contains(Facts.PRIMITIVE.in(series.traits())) ? 0 : Facts.RANKS.in(series.traits()),
                Facts.CONCURRENCY.in(series.traits()),
                RankMeans.isMean(series.launches().getFirst()),
                series.pattern() == Pattern.WORKLOAD ? Facts.DATATYPE.in(series.traits()) : "");
    }

    static String name(Series series) {
        return name(series.pattern(), Facts.subject(series.traits()));
    }

    static String name(Pattern pattern, Map<String, String> subject) {
        Map<String, String> rest = new LinkedHashMap<>(subject);
        String what = Objects.requireNonNullElse(rest.remove(Facts.PRIMITIVE.name()), "?") + " of "
                + Objects.requireNonNullElse(rest.remove(Facts.DATATYPE.name()), "?");
        StringJoiner more = new StringJoiner(", ", " (", ")").add(pattern.label());
        rest.forEach((name, value) -> more.add(name + "=" + value));
        return what + more;
    }

    private static void unmatched(String side, List<Series> left, String other, List<String> problems) {
        left.stream()
                .collect(Collectors.groupingBy(Matching::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, alike) -> {
                    Set<String> differing = new TreeSet<>();
                    for (Series one : alike) {
                        Stream.of(one, alike.getFirst())
                                .flatMap(series -> series.traits().keySet().stream())
                                .filter(trait -> !Objects.equals(
                                        one.traits().get(trait),
                                        alike.getFirst().traits().get(trait)))
                                .forEach(differing::add);
                    }
                    problems.add(
                            alike.size() > 1
                                    ? side + " has runs of " + name + " that differ in " + String.join(", ", differing)
                                            + ", so they are not pooled. Keep them in separate files."
                                    : side + " has " + name + ", and " + other
                                            + " has no single match for it."
                                            + " Measure the same on both sides.");
                });
    }
}
