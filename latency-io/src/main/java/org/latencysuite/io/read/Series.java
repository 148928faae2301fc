package org.latencysuite.io.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.latencysuite.result.Pattern;

/**
 * The launches of one benchmark: curves that have equal settings.
 *
 * @param pattern what the times mean
 * @param traits all that the launches have to share, without what is at its default
 * @param launches one curve for each launch
 */
public record Series(Pattern pattern, SequencedMap<String, String> traits, List<Curve> launches) {
    /** What is measured. */
    public static final List<String> SUBJECT = List.of(
            "primitive",
            "datatype",
            "communicator",
            "segments",
            "window",
            "verify",
            "overlap",
            "alloc_mem",
            "buffers",
            "pack",
            "heap",
            "hints",
            "company",
            "first_rank",
            "second_rank");

    /** With what. Host names are not among these: a batch system gives every job other hosts. */
    private static final List<String> MEANS = List.of(
            "tool",
            "binding",
            "mpi",
            "variables",
            "transport",
            "hosts",
            "statistic",
            "fixed_rounds",
            "layout",
            "program");

    private static final Map<String, String> DEFAULTS = Map.of(
            "segments", "1", "window", "1", "buffers", "reused", "pack", "none", "first_rank", "0", "second_rank", "1");

    /** Copies the collections. */
    public Series {
        traits = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(traits));
        launches = List.copyOf(launches);
    }

    /** Pools curves with equal settings. A launch counts once, even if it is in two files or measured a thing twice. */
    public static List<Series> of(List<Curve> curves) {
        record Key(Pattern pattern, SequencedMap<String, String> traits) {}
        Map<Key, Map<Object, Curve>> pools = new LinkedHashMap<>();
        for (Curve curve : curves) {
            // Other programs' files have no id. Two launches may agree in a few rounded numbers, but only a copy in
            // many.
            Object unnamed = curve.points().size() >= 5 ? curve.points() : new Object();
            Object launch =
                    curve.fact("run").isEmpty() ? unnamed : curve.fact("run").split("-", 2)[0];
            pools.computeIfAbsent(new Key(curve.pattern(), traitsOf(curve)), _ -> new LinkedHashMap<>())
                    .merge(launch, curve, Series::joined);
        }
        List<Series> all = new ArrayList<>();
        pools.forEach((key, launches) -> all.add(new Series(key.pattern, key.traits, List.copyOf(launches.values()))));
        return all;
    }

    /** Returns what a curve has to share with others in order to be pooled with them. */
    public static SequencedMap<String, String> traitsOf(Curve curve) {
        SequencedMap<String, String> traits = new LinkedHashMap<>();
        for (String name : Stream.concat(SUBJECT.stream(), MEANS.stream()).toList()) {
            String value = curve.fact(name);
            if (!value.isEmpty() && !value.equals(DEFAULTS.getOrDefault(name, "false"))) {
                traits.put(name, value);
            }
        }
        return traits;
    }

    /** Returns the launches' times, by size. */
    public NavigableMap<Long, double[]> times() {
        SortedMap<Long, DoubleStream.Builder> found = new TreeMap<>();
        for (Curve launch : launches) {
            for (Curve.Point point : launch.points()) {
                found.computeIfAbsent(point.bytes(), _ -> DoubleStream.builder())
                        .add(point.microseconds());
            }
        }
        NavigableMap<Long, double[]> times = new TreeMap<>();
        found.forEach((bytes, values) -> times.put(bytes, values.build().toArray()));
        return times;
    }

    /** Keeps the first reading of each size. */
    private static Curve joined(Curve earlier, Curve later) {
        Map<Long, Curve.Point> points = new LinkedHashMap<>();
        Stream.concat(earlier.points().stream(), later.points().stream())
                .forEach(point -> points.putIfAbsent(point.bytes(), point));
        return new Curve(
                earlier.file(),
                earlier.pattern(),
                earlier.facts(),
                List.copyOf(points.values()),
                earlier.whole() && later.whole(),
                Stream.concat(earlier.warnings().stream(), later.warnings().stream())
                        .distinct()
                        .toList(),
                Stream.concat(earlier.findings().stream(), later.findings().stream())
                        .distinct()
                        .toList());
    }
}
