package org.latencysuite.io.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Pattern;

/**
 * The launches of one benchmark: curves that have equal settings.
 *
 * @param pattern what the times mean
 * @param traits all that the launches have to share, without what is at its default
 * @param launches one curve for each launch
 */
public record Series(Pattern pattern, SequencedMap<String, String> traits, List<Curve> launches) {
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
            String process = Facts.PROCESS.in(curve.facts());
            Object launch = process.isEmpty() ? unnamed : process;
            pools.computeIfAbsent(new Key(curve.pattern(), Facts.traits(curve.facts())), _ -> new LinkedHashMap<>())
                    .merge(launch, curve, Series::joined);
        }
        List<Series> all = new ArrayList<>();
        pools.forEach((key, launches) -> all.add(new Series(key.pattern, key.traits, List.copyOf(launches.values()))));
        return all;
    }

    /** Pools as {@link #of} does, but a workload's launches by their totals. */
    public static List<Series> toCompare(List<Curve> curves) {
        return of(Traffic.totals(curves));
    }

    /** Returns the clean times of some launches, by size. */
    public static NavigableMap<Long, double[]> timesOf(List<Curve> launches) {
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

    /** Returns the sizes that any launch has, spoilt or not. */
    public Set<Long> sizes() {
        Set<Long> sizes = new HashSet<>();
        for (Curve launch : launches) {
            sizes.addAll(launch.spoilt());
            launch.points().forEach(point -> sizes.add(point.bytes()));
        }
        return sizes;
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
                both(earlier.spoilt(), later.spoilt()),
                earlier.whole() && later.whole(),
                both(earlier.warnings(), later.warnings()),
                Set.copyOf(both(earlier.disturbances(), later.disturbances())),
                both(earlier.findings(), later.findings()));
    }

    private static <T> List<T> both(Collection<T> some, Collection<T> others) {
        return Stream.concat(some.stream(), others.stream()).distinct().toList();
    }
}
