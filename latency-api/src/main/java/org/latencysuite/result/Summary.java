package org.latencysuite.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.facts.Facts;

/**
 * One benchmark over several launches in one state of the machine. Each launch counts as one value, its median, since
 * launches differ far more than the samples within one do.
 *
 * @param launches its result in each of them
 */
public record Summary(List<Result> launches) {
    /** Copies the list. */
    public Summary {
        launches = List.copyOf(launches);
    }

    /**
     * Sums up the results of several launches. Unlike benchmarks are never pooled, and neither are launches whose
     * {@link Control}s don't resemble each other: a benchmark gets one summary for each state, the most frequent first.
     */
    public static List<Summary> of(List<Result> results) {
        Map<List<Object>, List<Result>> byBenchmark = new LinkedHashMap<>();
        Map<List<Object>, Integer> repeats = new HashMap<>();
        for (Result result : results) {
            Description description = result.description();
            Map<String, String> traits = Facts.traits(description.facts());
            // A launch may measure one thing twice, as two variants for example.
            int repeat = repeats.merge(List.of(description.run().process(), traits), 1, Integer::sum);
            byBenchmark
                    .computeIfAbsent(List.of(traits, repeat), _ -> new ArrayList<>())
                    .add(result);
        }
        return byBenchmark.values().stream()
                .flatMap(launches ->
                        Control.states(launches, launch -> launch.description().control()).stream())
                .map(Summary::new)
                .toList();
    }

    /**
     * Ranks the summaries of variants that were interleaved in the same launches. The samples are the launches, and
     * they are paired.
     */
    public static List<Ranking> rank(List<Summary> variants) {
        return Ranking.of(variants.stream().map(Summary::pooled).toList(), Intervals::ofLaunches);
    }

    /**
     * Returns it as one result, with the first launch's description, whose samples are the launches' medians. Spoilt
     * rows are left out of those; a size is spoilt here only if it is in every launch.
     */
    public Result pooled() {
        Map<Long, List<Row>> bySize = new LinkedHashMap<>();
        for (Result launch : launches) {
            launch.rows()
                    .forEach(row -> bySize.computeIfAbsent(row.bytes(), _ -> new ArrayList<>())
                            .add(row));
        }
        Description description = launches.getFirst().description();
        List<Row> rows = new ArrayList<>();
        bySize.forEach((bytes, all) -> {
            List<Row> clean = all.stream().filter(row -> !row.isSpoilt()).toList();
            Timing medians = Timing.of((clean.isEmpty() ? all : clean)
                    .stream().mapToDouble(row -> row.time().median()).toArray());
            Row.Quality quality = clean.isEmpty() ? all.getFirst().quality() : Row.Quality.CLEAN;
            rows.add(Row.of(bytes, 1, medians, description.subject().pattern(), quality));
        });
        return new Result(description, rows, Outcome.ENDED);
    }

    /**
     * Returns how far the 95% interval across the launches reaches, in percent of the median, for a row of
     * {@link #pooled}. A single launch gives NaN.
     */
    public static double intervalPercent(Row pooled) {
        return Intervals.ofLaunches(pooled.time());
    }
}
