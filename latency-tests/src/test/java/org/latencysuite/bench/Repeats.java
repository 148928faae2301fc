package org.latencysuite.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Control;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.transfers.Transfers;

/**
 * The ranks that repeat a sweep, and count how often a row's interval holds the median of all sweeps in the commonest
 * state. The arguments are the sizes to print.
 */
public final class Repeats {
    private static final int SWEEPS = 60;

    private Repeats() {}

    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark benchmark = Benchmark.of(Transfers.sendRecv()).sizes(Sizes.parse("1:1M"));
            List<Result> all = Stream.generate(() -> benchmark.run(mpi).orElseThrow())
                    .limit(SWEEPS)
                    .toList();
            if (mpi.world().rank() != 0) {
                return;
            }
            print("agree", all, Control::agreesWith, args);
            print("only resemble each other", all, Control::resembles, new String[0]);
        }
    }

    private static void print(String how, List<Result> all, BiPredicate<Control, Control> alike, String[] sizes) {
        List<Result> sweeps = all.stream()
                .map(centre -> all.stream()
                        .filter(other -> alike.test(control(centre), control(other)))
                        .toList())
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        System.out.printf("%d of %d sweeps have controls that %s%n", sweeps.size(), SWEEPS, how);
        List<Row> rows = sweeps.stream()
                .flatMap(sweep -> sweep.rows().stream())
                .filter(row -> !row.isSpoilt())
                .toList();
        for (String size : sizes) {
            long bytes = Sizes.parseBytes(size);
            print(size, rows.stream().filter(row -> row.bytes() == bytes).toList());
        }
        print("all", rows);
    }

    private static Control control(Result result) {
        return result.description().control().orElseThrow();
    }

    private static void print(String sizes, List<Row> rows) {
        Map<Long, Double> overall = rows.stream()
                .collect(Collectors.groupingBy(
                        Row::bytes,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                ofSize -> median(ofSize, row -> row.time().median()))));
        ToDoubleFunction<Row> percentOff =
                row -> 100 * Math.abs(overall.get(row.bytes()) / row.time().median() - 1);
        long holding = rows.stream()
                .filter(row -> percentOff.applyAsDouble(row) <= row.time().intervalPercent())
                .count();
        System.out.printf(
                Locale.ROOT,
                "%7s %3d%%  +/-%4.1f%%  %4.1f%%%n",
                sizes,
                100 * holding / rows.size(),
                median(rows, row -> row.time().intervalPercent()),
                StatUtils.percentile(rows.stream().mapToDouble(percentOff).toArray(), 90));
    }

    private static double median(List<Row> rows, ToDoubleFunction<Row> value) {
        return Timing.of(rows.stream().mapToDouble(value).toArray()).median();
    }
}
