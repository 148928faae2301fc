package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.io.read.Series;

/** Decides which benchmark of one side goes with which of the other. Different patterns never go together. */
record Matching(List<Match> matches, List<String> problems) {
    record Match(Series a, Series b) {}

    static Matching of(List<Series> a, List<Series> b) {
        List<Series> leftOfA = new ArrayList<>(a);
        List<Series> leftOfB = new ArrayList<>(b);
        List<Match> matches = new ArrayList<>();
        // From alike in everything to alike only in pattern. A step matches only what is unique on both whole sides.
        List<Function<Series, Object>> likenesses = List.of(
                Series::traits,
                series -> Series.SUBJECT.stream()
                        .map(name -> series.traits().getOrDefault(name, ""))
                        .toList(),
                series -> Stream.of("primitive", "datatype")
                        .map(name -> series.traits().getOrDefault(name, ""))
                        .toList(),
                _ -> "");
        for (Function<Series, Object> likeness : likenesses) {
            Function<Series, Object> key = series -> List.of(series.pattern(), likeness.apply(series));
            Map<Object, List<Series>> ofA = a.stream().collect(Collectors.groupingBy(key));
            Map<Object, List<Series>> ofB = b.stream().collect(Collectors.groupingBy(key));
            Set<Series> matched = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Series series : leftOfA) {
                List<Series> partners = ofB.getOrDefault(key.apply(series), List.of());
                if (partners.size() == 1
                        && ofA.getOrDefault(key.apply(series), List.of()).size() == 1) {
                    matches.add(new Match(series, partners.getFirst()));
                    matched.addAll(List.of(series, partners.getFirst()));
                }
            }
            leftOfA.removeIf(matched::contains);
            leftOfB.removeIf(matched::contains);
        }
        List<String> problems = new ArrayList<>();
        unmatched("A", leftOfA, "B", problems);
        unmatched("B", leftOfB, "A", problems);
        return new Matching(matches, problems);
    }

    static String name(Series series) {
        Map<String, String> traits = series.traits();
        return traits.getOrDefault("primitive", "?") + " of " + traits.getOrDefault("datatype", "?") + " ("
                + Stream.concat(
                                Stream.of(series.pattern().label()),
                                Series.SUBJECT.stream()
                                        .skip(2)
                                        .filter(name -> !traits.getOrDefault(name, "world")
                                                .equals("world"))
                                        .map(name -> name + "=" + traits.get(name)))
                        .collect(Collectors.joining(", "))
                + ")";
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
