package org.latencysuite.internal.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Names benchmarks by what tells them apart. */
public final class Names {
    private Names() {}

    /**
     * Returns a different name for each of several things, given the words for their traits. A name has the words of
     * the traits that differ, or else that of the first trait; equal things are numbered.
     */
    public static List<String> of(List<? extends Map<String, String>> traits) {
        List<String> differing = traits.stream()
                .flatMap(one -> one.keySet().stream())
                .distinct()
                .filter(key -> traits.stream()
                                .map(one -> one.getOrDefault(key, ""))
                                .distinct()
                                .count()
                        > 1)
                .toList();
        List<String> keys = differing.isEmpty()
                ? traits.stream().flatMap(one -> one.keySet().stream()).limit(1).toList()
                : differing;
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (Map<String, String> one : traits) {
            String name = keys.stream()
                    .map(key -> one.getOrDefault(key, ""))
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.joining(" "));
            int use = uses.merge(name, 1, Integer::sum);
            names.add(use == 1 ? name : name + " #" + use);
        }
        return names;
    }

    /** Returns the words for what a benchmark measures, usual values included, for {@link #of}. */
    public static Map<String, String> subjectWords(Map<String, String> facts) {
        Map<String, String> words = new LinkedHashMap<>();
        for (Fact<?> fact : Facts.all()) {
            if (fact.role() == Fact.Role.SUBJECT && Facts.appliesTo(facts, fact)) {
                words.put(fact.name(), word(fact, facts));
            }
        }
        return words;
    }

    private static <T> String word(Fact<T> fact, Map<String, String> facts) {
        String value = fact.text(fact.in(facts));
        boolean speaksForItself = fact.equals(Facts.PRIMITIVE) || fact.equals(Facts.DATATYPE);
        return speaksForItself || value.isEmpty() ? value : fact.name() + "=" + value;
    }
}
