package org.latencysuite.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.latencysuite.testing.Results.pair;
import static org.latencysuite.testing.Results.row;
import static org.latencysuite.testing.Results.spoilt;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

class SurveyTest {
    private static final double NONE = Double.NaN;

    private static List<List<RankPair>> schedule(int ranks) {
        return Schedule.roundRobin(IntStream.range(0, ranks).boxed().toList(), ranks)
                .steps();
    }

    private static List<Result> survey(int ranks, Function<RankPair, Result> result) {
        return schedule(ranks).stream().flatMap(List::stream).map(result).toList();
    }

    @Property(seed = "6", tries = 40)
    void everyPairMeetsOnceInAboutAsManyStepsAsRanks(@ForAll @IntRange(min = 2, max = 41) int ranks) {
        List<List<RankPair>> steps = schedule(ranks);
        assertThat(steps.size()).isLessThanOrEqualTo(ranks);
        assertThat(steps.stream().flatMap(List::stream)).doesNotHaveDuplicates().hasSize(ranks * (ranks - 1) / 2);
        steps.forEach(step -> assertThat(step.stream().flatMap(p -> Stream.of(p.first(), p.second())))
                .doesNotHaveDuplicates());
    }

    @Test
    void theSlowHostComesFirstAndPairsWithinAHostAreNoYardstick() {
        Fabric fabric = new Fabric(
                survey(
                        8,
                        p -> pair(
                                p.first(),
                                p.second(),
                                2,
                                NONE,
                                row(8, p.first() / 2 == p.second() / 2 ? 0.2 : p.has(5) ? 4 : 2))),
                List.of());
        assertThat(fabric.toMeasureAlone()).hasSize(6 + 1);
        assertThat(fabric.suspects().getFirst()).isEqualTo(new Fabric.Suspect("node2", 5, 6, 7, 2));
    }

    @Test
    void timesAloneAreJudgedOnlyAgainstAGoodPairAlone() {
        // On a shared uplink, every pair is twice as fast alone. Rank 3 is slow either way, and 0 with 1 only by
        // chance.
        List<Result> together =
                survey(6, p -> pair(p.first(), p.second(), 1, NONE, row(8, p.has(3) || p.second() == 1 ? 3 : 2)));
        List<Result> alone = new Fabric(together, List.of())
                .toMeasureAlone().stream()
                        .map(result -> new RankPair(
                                result.description().first().rank(),
                                result.description().second().rank()))
                        .map(p -> pair(p.first(), p.second(), 1, NONE, row(8, p.has(3) ? 1.5 : 1)))
                        .toList();
        List<Fabric.Suspect> suspects = new Fabric(together, alone).suspects();
        assertThat(suspects.getFirst()).isEqualTo(new Fabric.Suspect("node3", 3, 5, 5, 1.5));
        assertThat(suspects.stream().skip(1)).allMatch(other -> other.slowPairs() == 1);
    }

    @Test
    void nobodyIsAccusedOfAChangeOfStateOrOfASpoiltRow() {
        List<Result> changed = survey(
                4,
                p -> p.has(3)
                        ? pair(p.first(), 3, 4, 0.27, row(8, 0.4))
                        : pair(p.first(), p.second(), 4, 0.07, row(8, 0.1)));
        assertThat(new Fabric(changed, List.of()).findings()).containsExactly(new Fabric.Coverage(6, 0, 0));
        List<Result> shared = survey(
                4,
                p -> pair(p.first(), p.second(), 1, NONE, p.equals(new RankPair(0, 2)) ? spoilt(8, 4000) : row(8, 2)));
        assertThat(new Fabric(shared, List.of()).findings()).containsExactly(new Fabric.Coverage(6, 0, 1));
    }

    @Test
    void aGapThatNoStateCouldExplainCountsAcrossStates() {
        List<Result> pairs = survey(
                4,
                p -> p.has(3)
                        ? pair(p.first(), 3, 4, 0.27, row(8, 60))
                        : pair(p.first(), p.second(), 4, 0.07, row(8, 20)));
        List<Result> again = new Fabric(pairs, List.of()).toMeasureAlone();
        assertThat(again).hasSize(4);
        assertThat(new Fabric(pairs, again).suspects().getFirst())
                .extracting(Fabric.Suspect::rank, Fabric.Suspect::slowPairs)
                .containsExactly(3, 3);
    }

    @Test
    void aSlowPairThatIsMeasuredAgainInAnotherStateIsNotJudged() {
        List<Result> together =
                survey(4, p -> pair(p.first(), p.second(), 4, 0.07, row(8, p.equals(new RankPair(0, 1)) ? 0.2 : 0.1)));
        List<Result> alone = List.of(pair(0, 1, 4, 0.27, row(8, 0.4)), pair(2, 3, 4, 0.07, row(8, 0.1)));
        assertThat(new Fabric(together, alone).findings()).containsExactly(new Fabric.Coverage(6, 0, 1));
    }

    @Test
    void theSumOfPairsIsNoMoreThanWhatWasMovedInTheTime() {
        Row sum = PairsInStep.sum(List.of(pair(0, 1, 1, NONE, row(100, 2, 2)), pair(2, 3, 1, NONE, row(100, 6, 6))))
                .row(100);
        assertThat(sum.megabytesPerSecond()).isCloseTo(2 * 100 / 6.0, within(1e-9));
        assertThat(sum.time().median()).isCloseTo(3, within(1e-9));
    }
}
