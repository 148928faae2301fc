package org.latencysuite.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.latencysuite.result.Description;
import org.latencysuite.result.Pattern;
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
                        "The bandwidth is all pairs' bytes over the slowest pair's time. A time is that between messages of all pairs together,"
                                + " not that of any one message."),
                pairs.stream()
                        .flatMap(pair -> pair.description().warnings().stream())
                        .distinct()
                        .toList());
        return new Result(
                description,
                IntStream.range(0, run.sizes())
                        .mapToObj(size -> row(
                                pairs.stream()
                                        .map(pair -> pair.rows().get(size))
                                        .toList(),
                                one.subject().pattern()))
                        .toList());
    }

    /**
     * The pairs' samples began at the same moments and have equal numbers of messages. Adding their rates would count
     * the time twice in which a slow pair had the wire to itself, so each sample lasts as long as its slowest pair.
     */
    private static Row row(List<Row> rows, Pattern pattern) {
        Row one = rows.getFirst();
        double[] longest = new double[one.time().count()];
        for (Row row : rows) {
            double[] samples = row.time().samples();
            Arrays.setAll(longest, i -> Math.max(longest[i], samples[i] / rows.size()));
        }
        Timing time = Timing.of(longest);
        return new Row(
                one.bytes(),
                one.rounds(),
                time,
                pattern.megabytesPerSecond(one.bytes(), time.median()),
                Optional.empty(),
                Optional.empty(),
                one.retaken(),
                one.disturbances());
    }
}
