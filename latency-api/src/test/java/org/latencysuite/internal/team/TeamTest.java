package org.latencysuite.internal.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Outcome;
import org.latencysuite.testing.InMemoryMpi;

class TeamTest {
    private static <T> List<T> onTeam(int ranks, boolean sleeping, Function<Team, T> member) {
        return InMemoryMpi.run(ranks, mpi -> {
            // Backwards, so that a member's index isn't its rank.
            int[] members = IntStream.range(0, ranks).map(i -> ranks - 1 - i).toArray();
            int index = ranks - 1 - mpi.rank();
            try (Team team = sleeping
                    ? Team.sleeping(mpi.world(), members, index)
                    : Team.spinning(mpi.world(), members, index)) {
                return member.apply(team);
            }
        });
    }

    private static List<Outcome> failures(int ranks, Consumer<Agreement> member) {
        return onTeam(ranks, false, team -> {
            RunFailure failure = catchThrowableOfType(
                    RunFailure.class, () -> member.accept(new Agreement(team, "member " + team.index())));
            assertThat(failure.isAgreed()).isTrue();
            assertThat(team.max(team.index())).as("nothing is left in flight").isEqualTo(ranks - 1);
            return failure.outcome();
        });
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "3,true", "5,false", "22,false", "40,true"})
    void allMembersGetTheSameNumbersAndTexts(int ranks, boolean sleeping) {
        List<List<Object>> seen = onTeam(
                ranks,
                sleeping,
                team -> List.of(
                        team.max(team.index() * 7L % ranks),
                        team.min(5L + team.index()),
                        team.broadcast(-3L - team.index()),
                        team.any(team.index() == ranks - 1),
                        team.broadcast(ranks / 2, "é of " + team.index())));
        assertThat(seen).containsOnly(List.of(ranks - 1L, 5L, -3L, true, "é of " + ranks / 2));
    }

    @Test
    void theLeaderGathersInOrder() {
        assertThat(onTeam(3, true, team -> team.gather("of " + team.index())))
                .containsExactly(List.of(), List.of(), List.of("of 0", "of 1", "of 2"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void oneMembersFailureIsThatOfAll(int ranks) {
        assertThat(failures(
                        ranks,
                        all -> all.run(() -> {
                            if (all.team().index() == ranks - 1) {
                                throw new IOException("the disk is full");
                            }
                        })))
                .containsOnly(new Outcome(Outcome.Status.FAILED, "on member " + (ranks - 1) + ", the disk is full"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void aRefusalIsUnsupportedUnlessAnotherMemberFails(int ranks) {
        assertThat(failures(
                        ranks,
                        all -> all.collectively(() -> {
                            if (all.team().index() == 1) {
                                throw new MpiException("no windows");
                            }
                            return 0;
                        })))
                .containsOnly(new Outcome(Outcome.Status.UNSUPPORTED, "on member 1, no windows"));
        assertThat(failures(
                        ranks,
                        all -> all.collectively(() -> {
                            throw all.team().index() == 1
                                    ? new IllegalArgumentException("wrong")
                                    : new MpiException("no windows");
                        })))
                .containsOnly(new Outcome(Outcome.Status.FAILED, "on member 1, wrong"));
    }

    @Test
    void aMemberWhosePartnerIsStuckInACollectiveStepFailsAlone() {
        List<Throwable> thrown = onTeam(
                2,
                false,
                team -> team.leads()
                        ? catchThrowableOfType(
                                Throwable.class,
                                () -> new Agreement(team, "").collectively(() -> {
                                    throw new MpiException("no");
                                }))
                        : new Throwable("never came"));
        assertThat(thrown.getLast()).isInstanceOf(MpiException.class);
    }

    @Test
    void everyDifferenceOfSettingsIsNamed() {
        assertThat(failures(
                        3,
                        all -> all.requireSame(new TreeMap<>(
                                all.team().index() == 2
                                        ? Map.of("a", "9", "b", "2", "c", "8")
                                        : Map.of("a", "1", "b", "2", "c", "3")))))
                .extracting(Outcome::reason)
                .containsOnly(
                        "the ranks have different settings: a is '1' on the first and '9' on member 2; c is '3' on the"
                                + " first and '8' on member 2. Give all the same.");
    }
}
