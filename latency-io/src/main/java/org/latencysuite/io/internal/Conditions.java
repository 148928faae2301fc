package org.latencysuite.io.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;

/** Finds what differs between sets of launches, and nothing else: of a list of variables, only those that do. */
public final class Conditions {
    private static final int MOST_SHOWN = 8;

    /** The facts that are lists, and what stands between their items. */
    private static final Map<Fact<String>, String> LISTS = Map.of(
            Facts.VARIABLES, " (?=\\w+=)",
            Facts.MPI_SETTINGS, " (?=\\w+=|checksum:)",
            Facts.JVM_OPTIONS, " (?=-)",
            Facts.TUNING, "; ");

    /** The facts that may name a configuration, the most telling first. */
    private static final List<Fact<String>> TELLING = List.of(
            Facts.TOOL,
            Facts.MPI,
            Facts.BINDING,
            Facts.VARIABLES,
            Facts.JVM_OPTIONS,
            Facts.MPI_SETTINGS,
            Facts.MPI_BUILD);

    private Conditions() {}

    /**
     * One condition that differs.
     *
     * @param values for each set of launches, what only some have; empty if it has none of that
     */
    public record Difference(String name, List<String> values) {
        /** Returns a value, or a word for its absence. */
        public String of(int index) {
            return values.get(index).isEmpty() ? "none" : values.get(index);
        }
    }

    /** Compares sets of launches. What another program doesn't record is unknown, and so no difference. */
    public static List<Difference> differing(List<List<Curve>> sets) {
        List<Map<String, Set<String>>> facts =
                sets.stream().map(Conditions::factsOf).toList();
        boolean oneTool = facts.stream()
                        .map(one -> one.getOrDefault(Facts.TOOL.name(), Set.of()))
                        .distinct()
                        .count()
                == 1;
        Set<String> names = new TreeSet<>();
        facts.forEach(one -> names.addAll(one.keySet()));
        List<Difference> differences = new ArrayList<>();
        for (String name : names) {
            Optional<Fact<?>> fact = Facts.named(name);
            // Between our own results, what is left out is at its default. Only CSV lacks remarks on a rank's machine.
            boolean known = (oneTool
                            && fact.filter(one -> one.makesUnlike() || one.origin() != Fact.Origin.RANK)
                                    .isPresent())
                    || facts.stream().allMatch(one -> one.containsKey(name));
            if (known && fact.filter(one -> one.role() == Fact.Role.INCIDENTAL).isEmpty()) {
                Set<String> usual = Set.of(fact.map(Fact::usualText).orElse(""));
                List<String> values = peculiar(
                        fact.map(LISTS::get),
                        facts.stream().map(one -> one.getOrDefault(name, usual)).toList());
                if (values.stream().distinct().count() > 1) {
                    differences.add(new Difference(name, values));
                }
            }
        }
        return differences;
    }

    /** Returns what identifies a configuration: the MPI, the binding and their settings, and not what is measured. */
    public static List<String> configuration(Curve launch) {
        return TELLING.stream().map(fact -> fact.in(launch.facts())).toList();
    }

    /**
     * Names sets of launches by the fewest conditions that tell apart those that differ. An empty name is that of a set
     * in which nothing stands out.
     */
    public static List<String> names(List<List<Curve>> sets) {
        List<String> names = Collections.nCopies(sets.size(), "");
        for (Fact<String> fact : TELLING) {
            List<String> values = peculiar(
                    Optional.ofNullable(LISTS.get(fact)),
                    sets.stream()
                            .map(set -> Set.of(fact.in(set.getFirst().facts())))
                            .toList());
            List<String> before = names;
            List<String> longer = IntStream.range(0, sets.size())
                    .mapToObj(i -> Collections.frequency(before, before.get(i)) == 1
                            ? before.get(i)
                            : (before.get(i) + " " + values.get(i).replace("OMPI_MCA_", "")).strip())
                    .toList();
            if (Set.copyOf(longer).size() > Set.copyOf(names).size()) {
                names = longer;
            }
        }
        return names;
    }

    /** Says what one configuration of a benchmark has that another hasn't. */
    public static String peculiarTo(Series one, Series other) {
        return differing(List.of(one.launches(), other.launches())).stream()
                .filter(difference ->
                        Facts.named(difference.name).filter(Fact::makesUnlike).isPresent())
                .min(Comparator.comparing(difference ->
                        TELLING.stream().limit(4).noneMatch(fact -> fact.name().equals(difference.name))))
                .map(difference -> difference.name + " " + difference.of(0))
                .orElse("other conditions");
    }

    /** Lists the first few, and counts the rest. */
    public static String few(Collection<?> items) {
        return items.stream().limit(MOST_SHOWN).map(String::valueOf).collect(Collectors.joining(", "))
                + (items.size() > MOST_SHOWN ? " and " + (items.size() - MOST_SHOWN) + " more" : "");
    }

    private static List<String> peculiar(Optional<String> separator, List<Set<String>> values) {
        if (separator.isEmpty()) {
            return values.stream().map(Conditions::few).toList();
        }
        List<Set<String>> items = values.stream()
                .<Set<String>>map(lists -> lists.stream()
                        .flatMap(list -> Arrays.stream(list.split(separator.get(), -1)))
                        .filter(item -> !item.isEmpty())
                        .collect(Collectors.toCollection(TreeSet::new)))
                .toList();
        Set<String> common = new HashSet<>(items.getFirst());
        items.forEach(common::retainAll);
        items.forEach(own -> own.removeAll(common));
        return items.stream().map(Conditions::few).toList();
    }

    private static Map<String, Set<String>> factsOf(List<Curve> launches) {
        Map<String, Set<String>> facts = new HashMap<>();
        for (Curve launch : launches) {
            launch.facts()
                    .forEach((name, value) ->
                            facts.computeIfAbsent(name, _ -> new TreeSet<>()).add(value));
        }
        return facts;
    }
}
