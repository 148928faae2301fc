package org.latencysuite.internal.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.latencysuite.testing.InMemoryMpi;

final class CommonClockTest {
    /**
     * Ranks 0 and 1 share a machine, as do 2 and 4. Rank 5 is on that one too, but in a container with its own clock.
     */
    private static final List<String> MACHINES = List.of("a", "a", "b", "c", "b", "b");

    private static final long[] AHEAD = {0, 0, 3_600_000_000_000L, -5_000_000, 3_600_000_000_000L, 7_000_000_000L};
    private static final double[] GAIN = {0, 0, 40e-6, -60e-6, 40e-6, 40e-6};

    private record Moment(double trueNanos, long uncertaintyNanos) {}

    private static List<List<Moment>> agree(int ranks) {
        long origin = System.nanoTime();
        return InMemoryMpi.run(ranks, mpi -> {
            int rank = mpi.rank();
            try (Team team =
                    Team.spinning(mpi.world(), IntStream.range(0, ranks).toArray(), rank)) {
                CommonClock clock = new CommonClock(
                        team,
                        () -> AHEAD[rank] + Math.round((double) (System.nanoTime() - origin) * (1 + GAIN[rank])),
                        MACHINES.subList(0, ranks));
                List<Moment> moments = new ArrayList<>();
                for (int i = 0; i < 30; i++) {
                    long own = clock.agreeOnMoment(1000);
                    moments.add(new Moment((double) (own - AHEAD[rank]) / (1 + GAIN[rank]), clock.uncertaintyNanos()));
                    Thread.sleep(5);
                }
                return moments;
            }
        });
    }

    @Test
    void ranksThatShareAClockAgreeExactly() {
        List<List<Moment>> ranks = agree(2);
        assertThat(ranks.get(1)).isEqualTo(ranks.get(0)).allMatch(moment -> moment.uncertaintyNanos == 0);
    }

    @Test
    void skewedClocksAgreeWithinTheStatedUncertainty() {
        List<List<Moment>> ranks = agree(6);
        for (int i = 0; i < 30; i++) {
            Moment ofLeader = ranks.getFirst().get(i);
            assertThat(ofLeader.uncertaintyNanos).isPositive();
            for (List<Moment> rank : ranks) {
                // The ranks are threads, and may be held up for milliseconds while the clocks drift on.
                assertThat(rank.get(i).trueNanos)
                        .isCloseTo(ofLeader.trueNanos, within(ofLeader.uncertaintyNanos + 5000.0));
            }
            assertThat(ranks.get(4).get(i)).isEqualTo(ranks.get(2).get(i));
        }
    }
}
