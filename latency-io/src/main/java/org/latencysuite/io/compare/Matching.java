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
import org.latencysuite.io.internal.Series;
import org.latencysuite.result.Pattern;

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
                series -> Facts.subject(series.traits()),
                series -> List.of(Facts.PRIMITIVE.in(series.traits()), Facts.DATATYPE.in(series.traits())),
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
