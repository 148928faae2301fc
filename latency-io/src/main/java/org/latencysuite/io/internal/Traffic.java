package org.latencysuite.io.internal;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Pattern;

/** The launches of a workload, whose benchmarks say how often the program sends each size. */
public final class Traffic {
    /** Stands for a size in a curve that is the total of a whole workload. */
    public static final long WHOLE = -1;

    private Traffic() {}

    /** Returns how often each size counts; nothing, unless the curve is part of a workload. */
    public static SortedMap<Long, Long> countsOf(Curve curve) {
        SortedMap<Long, Long> counts = new TreeMap<>();
        java.util.regex.Pattern.compile("(\\d{1,18})x(\\d{1,18})")
                .matcher(Facts.COUNTS.in(curve.facts()))
                .results()
                .forEach(pair -> counts.put(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))));
        return counts;
    }

    /** Returns the time of the row for a size, which was rounded to whole elements; NaN if it is spoilt or missing. */
    public static double timeOf(Curve curve, long bytes) {
        // Sizes are rounded down, but to one element at least.
        NavigableMap<Long, Double> times = new TreeMap<>();
        curve.points().forEach(point -> times.put(point.bytes(), point.microseconds()));
        curve.spoilt().forEach(size -> times.put(size, Double.NaN));
        if (bytes > 0 && times.size() > 1) {
            times.remove(0L);
        }
        Map.Entry<Long, Double> row =
                Optional.ofNullable(times.floorEntry(bytes)).orElse(times.firstEntry());
        return row == null || !curve.whole() ? Double.NaN : row.getValue();
    }

    /**
     * Returns one curve for each launch of a workload, with its total as the only point. Other curves stay as they are.
     */
    public static List<Curve> totals(List<Curve> curves) {
        if (curves.stream().allMatch(curve -> Facts.COUNTS.in(curve.facts()).isEmpty())) {
            return curves;
        }
        return curves.stream()
                .filter(curve -> !countsOf(curve).isEmpty())
                .collect(Collectors.groupingBy(
                        curve -> Facts.RUN.in(curve.facts()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Traffic::total)
                .toList();
    }

    private static Curve total(List<Curve> launch) {
        Curve first = launch.getFirst();
        double total = 0;
        Set<String> lines = new TreeSet<>();
        for (Curve curve : launch) {
            // Times of different states don't add up to that of any.
            boolean sameState = first.control()
                    .flatMap(state -> curve.control().map(state::resembles))
                    .orElse(true);
            for (Map.Entry<Long, Long> size : countsOf(curve).entrySet()) {
                total += sameState ? (double) size.getValue() * timeOf(curve, size.getKey()) : Double.NaN;
            }
            lines.add(Facts.PRIMITIVE.in(curve.facts()) + " " + Facts.DATATYPE.in(curve.facts()) + " "
                    + Facts.COUNTS.in(curve.facts()));
        }
        SortedMap<String, String> facts = new TreeMap<>(first.facts());
        Stream.of(Facts.COUNTS, Facts.RANKS, Facts.WINDOW, Facts.LAYOUT, Facts.PLACEMENT, Facts.SECOND_RANK)
                .forEach(ofOneLine -> facts.remove(ofOneLine.name()));
        Facts.PRIMITIVE.put(facts, "the total");
        Facts.DATATYPE.put(
                facts, "workload " + HexFormat.of().toHexDigits(lines.toString().hashCode()));
        return new Curve(
                first.file(),
                Pattern.WORKLOAD,
                facts,
                Double.isNaN(total) ? List.of() : List.of(new Curve.Point(WHOLE, total, Double.NaN)),
                Double.isNaN(total) ? List.of(WHOLE) : List.of(),
                launch.stream().allMatch(Curve::whole),
                launch.stream()
                        .flatMap(curve -> curve.warnings().stream())
                        .distinct()
                        .toList(),
                Set.of(),
                List.of());
    }
}
