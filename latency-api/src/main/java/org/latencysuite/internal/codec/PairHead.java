package org.latencysuite.internal.codec;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Place;
import org.latencysuite.result.Timing;

/**
 * The description of one pair of a large survey, split into what it shares with other pairs and the little that is its
 * own. It leaves the time of the empty message out.
 *
 * @param readings the values of {@link Shared#readings}
 */
public record PairHead(
        Shared shared, int benchmark, Instant started, Place first, Place second, List<String> readings) {
    /** Up to this many pairs, a survey is small enough to be kept as any other benchmarks are. */
    private static final int MOST_PAIRS_IN_FULL = 100;

    /** Stands for the ranks in a shared description. */
    static final Place NOWHERE = new Place(0, "", "", new TreeMap<>());

    /**
     * What many pairs have in common.
     *
     * @param description has no real participants, benchmark number or start
     * @param readings the names of the conditions that each pair has its own value of
     */
    public record Shared(Description description, List<String> readings) {}

    /** Returns whether this is a pair of a large survey. */
    public static boolean suits(Description description) {
        return description.run().benchmarks() > MOST_PAIRS_IN_FULL
                && description.participants().size() == 2
                && Facts.ARRANGEMENT.in(description.settings()).isSurvey();
    }

    static PairHead of(Description pair) {
        SortedMap<String, String> lasting = new TreeMap<>();
        List<String> names = new ArrayList<>();
        List<String> readings = new ArrayList<>();
        pair.conditions().forEach((name, value) -> {
            if (Facts.named(name)
                    .filter(fact -> fact.role() == Fact.Role.INCIDENTAL)
                    .isPresent()) {
                names.add(name);
                readings.add(value);
            } else {
                lasting.put(name, value);
            }
        });
        Description shared = like(pair, 0, Instant.EPOCH, List.of(NOWHERE), lasting, Optional.empty());
        return new PairHead(
                new Shared(shared, names),
                pair.run().benchmark(),
                pair.run().started(),
                pair.first(),
                pair.second(),
                readings);
    }

    public Description description(Optional<Timing> zeroBytes) {
        SortedMap<String, String> conditions = new TreeMap<>(shared.description.conditions());
        for (int i = 0; i < readings.size(); i++) {
            conditions.put(shared.readings.get(i), readings.get(i));
        }
        return like(shared.description, benchmark, started, List.of(first, second), conditions, zeroBytes);
    }

    private static Description like(
            Description model,
            int benchmark,
            Instant started,
            List<Place> participants,
            SortedMap<String, String> conditions,
            Optional<Timing> zeroBytes) {
        Description.Run run = model.run();
        return new Description(
                new Description.Run(
                        run.id(),
                        run.process(),
                        run.launch(),
                        benchmark,
                        run.benchmarks(),
                        run.sizes(),
                        started,
                        run.text()),
                model.subject(),
                participants,
                model.settings(),
                conditions,
                zeroBytes,
                model.notes(),
                model.warnings());
    }
}
