package org.latencysuite.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.latencysuite.testing.Results.partners;
import static org.latencysuite.testing.Results.row;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.ManyPairs;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Result;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;

class PartnersTest {
    private static Schedule fourPartners(int hosts) {
        return Schedule.roundRobin(IntStream.range(0, hosts).boxed().toList(), 4);
    }

    private static List<RankPair> pairsOf(Schedule schedule) {
        return schedule.steps().stream().flatMap(List::stream).toList();
    }

    private static Fabric survey(int hosts, Predicate<RankPair> slow) {
        return new Fabric(
                pairsOf(fourPartners(hosts)).stream()
                        .map(p -> partners(p.first(), p.second(), row(8, slow.test(p) ? 4 : 2)))
                        .toList(),
                List.of());
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 33, 1024, 2001})
    void theStepsAreAsManyAsThePartnersHoweverManyHostsThereAre(int hosts) {
        Schedule schedule = fourPartners(hosts);
        assertThat(schedule.steps()).hasSize(4);
        List<RankPair> pairs = pairsOf(schedule);
        assertThat(pairs).doesNotHaveDuplicates().hasSize(schedule.pairs());
        for (int host : IntStream.range(0, hosts).toArray()) {
            assertThat(pairs.stream().filter(pair -> pair.has(host)).count()).isBetween(4L - hosts % 2, 4L);
        }
    }

    @Test
    void aSlowHostIsNamedWithoutItsPartners() {
        assertThat(survey(100, pair -> pair.has(37)).findings())
                .containsExactly(new Fabric.Suspect("node37", 37, 4, 4, 2), new Fabric.Coverage(200, 4, 0));
    }

    @Test
    void bothEndsOfALoneSlowPairAreNamed() {
        assertThat(survey(100, new RankPair(0, 99)::equals).findings())
                .containsExactly(
                        new Fabric.Suspect("node0", 0, 1, 4, 2),
                        new Fabric.Suspect("node99", 99, 1, 4, 2),
                        new Fabric.Coverage(200, 1, 0));
    }

    @Test
    void theSecondPassHasABoundAndTakesTheLikeliestCulpritFirst() {
        Fabric first =
                survey(1000, pair -> pair.has(777) || (pair.first() + pair.second() == 999 && pair.first() < 100));
        List<Result> again = first.toMeasureAlone();
        assertThat(again).hasSize(64 + 1);
        List<Finding> findings = new Fabric(first.pairs(), again).findings();
        assertThat(findings)
                .startsWith(new Fabric.Suspect("node777", 777, 4, 4, 2))
                .endsWith(new Fabric.Coverage(2000 - 40, 64, 0), new Fabric.Unconfirmed(40));
    }

    @Test
    void theFirstRankGetsTheSurvey() {
        List<Optional<Fabric>> fabrics = InMemoryMpi.run(
                6,
                mpi -> ManyPairs.partners(mpi, 2, List.of(PingPong.plain().quick())).stream()
                        .findFirst());
        assertThat(fabrics.getFirst().orElseThrow().pairs())
                .hasSize(6)
                .allMatch(pair -> pair.rows().size() == 2);
        assertThat(fabrics.subList(1, 6)).allMatch(Optional::isEmpty);
    }

    @Test
    void aSinglePartnerIsRefused() {
        assertThatThrownBy(() ->
                        ManyPairs.partners(null, 1, List.of(PingPong.plain().quick())))
                .hasMessageContaining("at least 2 partners");
    }
}
