package org.latencysuite.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Adds up pairs that measured in step. */
final class Sum {
    private Sum() {}

    static Result of(List<Result> pairs) {
        Description one = pairs.getFirst().description();
        Description.Run run = one.run();
        SortedMap<String, String> settings = new TreeMap<>(one.settings());
        settings.putAll(Map.of("company", "sum of " + pairs.size() + " pairs", "overlap", "false", "tail", "false"));
        Description description = new Description(
                new Description.Run(
                        run.id(),
                        run.launch(),
                        run.benchmarks(),
                        run.benchmarks(),
                        run.sizes(),
                        run.started(),
                        run.text()),
                one.subject(),
                one.first(),
                pairs.getLast().description().second(),
                settings,
                one.conditions(),
                Optional.empty(),
                List.of(
                        "The bandwidth is the sum over the pairs. A time is that between messages of all pairs together,"
                                + " not that of any one message."),
                pairs.stream()
                        .flatMap(pair -> pair.description().warnings().stream())
                        .distinct()
                        .toList());
        return new Result(
                description,
                IntStream.range(0, run.sizes())
                        .mapToObj(size -> row(pairs.stream()
                                .map(pair -> pair.rows().get(size))
                                .toList()))
                        .toList());
    }

    /** The pairs' samples were taken at the same moments, so their rates add up sample by sample. */
    private static Row row(List<Row> rows) {
        Row one = rows.getFirst();
        double[] rates = new double[one.time().count()];
        for (Row row : rows) {
            double[] samples = row.time().samples();
            Arrays.setAll(rates, i -> rates[i] + 1 / samples[i]);
        }
        return new Row(
                one.bytes(),
                one.rounds(),
                Timing.of(Arrays.stream(rates).map(rate -> 1 / rate).toArray()),
                rows.stream().mapToDouble(Row::megabytesPerSecond).sum(),
                Optional.empty(),
                Optional.empty(),
                one.retaken(),
                one.disturbances());
    }
}
