package org.latencysuite.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

class ManyRanksTest {
    private static Result pair(int first, int second, int ranksPerHost, double... microseconds) {
        Description description = new Description(
                new Description.Run("r1-1", 1, 1, 3, 1, Instant.EPOCH, "a\ntext"),
                new Description.Subject("send_recv", Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                new Place(first, "node" + first / ranksPerHost, "0", new TreeMap<>(Map.of("mpi", "Some MPI"))),
                new Place(second, "node" + second / ranksPerHost, "1", new TreeMap<>()),
                new TreeMap<>(Map.of("segments", "1")),
                new TreeMap<>(),
                Optional.of(Timing.of(0.1, 1 / 3.0)),
                List.of("a note"),
                List.of(""));
        Timing time = Timing.of(microseconds);
        Row row = new Row(
                100,
                5,
                time,
                100 / time.median(),
                Optional.of(Overlap.of(9, time, time, time)),
                Optional.of(new Tail(1, 2, 3, 4, Double.NaN, 6)),
                2,
                List.of(Disturbance.COLLECTION));
        return new Result(description, List.of(row));
    }

    @Property(seed = "6", tries = 40)
    void everyPairMeetsOnceInAboutAsManyStepsAsRanks(@ForAll @IntRange(min = 2, max = 41) int ranks) {
        List<List<ManyRanks.Pair>> steps = ManyRanks.schedule(ranks);
        assertThat(steps.size()).isLessThanOrEqualTo(ranks);
        assertThat(steps.stream().flatMap(List::stream)).doesNotHaveDuplicates().hasSize(ranks * (ranks - 1) / 2);
        steps.forEach(step -> assertThat(step.stream().flatMap(p -> Stream.of(p.first(), p.second())))
                .doesNotHaveDuplicates());
    }

    @Test
    void theSlowHostComesFirstAndPairsWithinAHostAreNoYardstick() {
        List<Result> pairs = ManyRanks.schedule(8).stream()
                .flatMap(List::stream)
                .map(p -> pair(p.first(), p.second(), 2, p.first() / 2 == p.second() / 2 ? 0.2 : p.has(5) ? 4 : 2))
                .toList();
        Fabric fabric = new Fabric(pairs, List.of());
        assertThat(fabric.toMeasureAlone()).hasSize(6 + 1);
        assertThat(fabric.suspects().getFirst()).isEqualTo(new Fabric.Suspect("node2", 5, 6, 7, 2));
    }

    @Test
    void timesAloneAreJudgedOnlyAgainstAGoodPairAlone() {
        // On a shared uplink, every pair is twice as fast alone. Rank 3 is slow either way, and 0 with 1 only by
        // chance.
        List<Result> together = ManyRanks.schedule(6).stream()
                .flatMap(List::stream)
                .map(p -> pair(p.first(), p.second(), 1, p.has(3) || p.second() == 1 ? 3 : 2))
                .toList();
        List<Result> alone = new Fabric(together, List.of())
                .toMeasureAlone().stream()
                        .map(Result::description)
                        .map(d -> pair(
                                d.first().rank(),
                                d.second().rank(),
                                1,
                                d.first().rank() == 3 || d.second().rank() == 3 ? 1.5 : 1))
                        .toList();
        List<Fabric.Suspect> suspects = new Fabric(together, alone).suspects();
        assertThat(suspects.getFirst()).isEqualTo(new Fabric.Suspect("node3", 3, 5, 5, 1.5));
        assertThat(suspects.stream().skip(1)).allMatch(other -> other.slowPairs() == 1);
    }

    @Test
    void theSumIsNoMoreThanWhatWasMovedInTheTime() {
        Row sum =
                Sum.of(List.of(pair(0, 1, 1, 2, 2), pair(2, 3, 1, 6, 6))).rows().getFirst();
        assertThat(sum.megabytesPerSecond()).isCloseTo(2 * 100 / 6.0, within(1e-9));
        assertThat(sum.time().median()).isCloseTo(3, within(1e-9));
    }

    @Test
    void aResultCrossesRanksUnchanged() {
        Wire.Report report =
                new Wire.Report(new Outcome(Outcome.Status.FAILED, "why"), Optional.of(pair(3, 4, 1, Math.PI, 1e-7)));
        assertThat(Wire.report(Wire.of(report))).isEqualTo(report);
    }
}
