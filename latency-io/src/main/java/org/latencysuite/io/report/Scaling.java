package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.internal.Modes;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.layout.SizeWords;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;
import org.latencysuite.result.Pattern;

/** One collective's time against its number of ranks. */
record Scaling(String name, List<Line> lines) {
    private static final int MOST_SIZES = 5;

    /** One size on one side. A point is a number of ranks and a time. */
    record Line(String name, List<List<Number>> points) {}

    /** Returns one for each collective that some side has measured on several numbers of ranks. */
    static List<Scaling> of(List<Side> sides) {
        Map<Map<String, String>, List<Panel.Pool>> byCollective = Panel.pools(sides).stream()
                .filter(pool -> pool.pattern() == Pattern.COLLECTIVE)
                .collect(Collectors.groupingBy(Scaling::withoutRanks, LinkedHashMap::new, Collectors.toList()));
        List<Scaling> all = new ArrayList<>();
        byCollective.forEach((words, pools) -> {
            List<Line> lines = linesOf(pools, sides);
            if (lines.stream().anyMatch(line -> line.points.size() > 1)) {
                all.add(new Scaling(String.join(" ", words.values()), lines));
            }
        });
        return all;
    }

    private static Map<String, String> withoutRanks(Panel.Pool pool) {
        Map<String, String> words = pool.words();
        words.remove(Facts.RANKS.name());
        return words;
    }

    private static List<Line> linesOf(List<Panel.Pool> pools, List<Side> sides) {
        NavigableMap<Long, Map<String, SortedMap<Integer, Double>>> times = new TreeMap<>();
        for (Panel.Pool pool : pools) {
            String side = sides.size() == 1 ? "" : ", " + sides.get(pool.side()).name();
            List<Curve> commonest =
                    Control.states(pool.curves(), Curve::control).getFirst();
            Series.timesOf(commonest)
                    .forEach((bytes, ofLaunches) -> times.computeIfAbsent(bytes, _ -> new LinkedHashMap<>())
                            .computeIfAbsent(side, _ -> new TreeMap<>())
                            .putIfAbsent(Facts.RANKS.in(pool.traits()), Modes.middleOf(ofLaunches)));
        }
        List<Long> sizes = List.copyOf(times.keySet());
        int shown = Math.min(MOST_SIZES, sizes.size());
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < shown; i++) {
            long bytes = sizes.get(i * (sizes.size() - 1) / Math.max(1, shown - 1));
            Objects.requireNonNull(times.get(bytes))
                    .forEach((side, byRanks) -> lines.add(new Line(
                            SizeWords.of(bytes) + side,
                            byRanks.entrySet().stream()
                                    .map(point -> List.<Number>of(point.getKey(), point.getValue()))
                                    .toList())));
        }
        return lines;
    }
}
