package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Ranks 0 and 1, 2 and 3, and so on, all taking their samples at the same moments; and their sum. */
final class PairsInStep {
    private PairsInStep() {}

    static Stage stage(Job job, Connection connection) {
        Team everyone = connection.everyone().team();
        int needed = 2 * job.pairs();
        if (everyone.size() < needed) {
            throw RunFailure.agreed(job.pairs() + " pairs need " + needed + " ranks, not " + everyone.size()
                    + ". Start them with: mpirun -np " + needed + " ...");
        }
        return new Stage(
                job.arranged(Arrangement.PAIRS),
                IntStream.range(0, job.pairs())
                        .mapToObj(i -> new RankPair(2 * i, 2 * i + 1))
                        .toList(),
                List.of(),
                RunPosition.firstOf(job.pairs() + 1, everyone),
                Crowd.of(
                        everyone,
                        connection.mpi(),
                        everyone.index() < needed ? job.first().threads() : 0),
                pairs -> pairs.getFirst().outcome().status() == Outcome.Status.ENDED
                        ? Stream.concat(pairs.stream(), Stream.of(sum(pairs))).toList()
                        : pairs);
    }

    static Result sum(List<Result> pairs) {
        Description one = pairs.getFirst().description();
        Description.Run run = one.run();
        SortedMap<String, String> settings = new TreeMap<>(one.settings());
        Facts.ARRANGEMENT.put(settings, Arrangement.PAIRS_SUM);
        // It has no secondary results, so the settings that ask for them are off.
        settings.keySet()
                .removeAll(pairs.getFirst().rows().getFirst().secondaries().keySet());
        Description description = new Description(
                new Description.Run(
                        run.id(),
                        run.process(),
                        run.launch(),
                        run.benchmarks(),
                        run.benchmarks(),
                        run.sizes(),
                        run.started(),
                        run.text()),
                one.subject(),
                pairs.stream()
                        .flatMap(pair -> pair.description().participants().stream())
                        .toList(),
                settings,
                one.conditions(),
                Optional.empty(),
                List.of("The bandwidth is all pairs' bytes over the slowest pair's time. A time is that between"
                        + " messages of all pairs together, not that of any one message."),
                pairs.stream()
                        .flatMap(pair -> pair.description().warnings().stream())
                        .distinct()
                        .toList());
        List<Row> rows = new ArrayList<>();
        for (Row row : pairs.getFirst().rows()) {
            int size = rows.size();
            rows.add(sum(
                    pairs.stream().map(pair -> pair.rows().get(size)).toList(),
                    row,
                    one.subject().pattern()));
        }
        return new Result(description, rows, Outcome.ENDED);
    }

    /**
     * The pairs' samples began at the same moments and have equal numbers of messages. Adding their rates would count
     * the time twice in which a slow pair had the wire to itself, so each sample lasts as long as its slowest pair.
     */
    private static Row sum(List<Row> rows, Row ofFirst, Pattern pattern) {
        double[] longest = new double[ofFirst.time().count()];
        for (Row row : rows) {
            double[] samples = row.time().samples();
            Arrays.setAll(longest, i -> Math.max(longest[i], samples[i] / rows.size()));
        }
        return Row.of(ofFirst.bytes(), ofFirst.rounds(), Timing.of(longest), pattern, ofFirst.quality());
    }
}
