package org.latencysuite.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.latencysuite.testing.Results.row;
import static org.latencysuite.testing.Results.spoilt;
import static org.latencysuite.testing.Results.variant;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankingTest {
    private static final double FAST = 0.07;

    private static double[] steady(double time) {
        return DoubleStream.generate(() -> time).limit(11).toArray();
    }

    private static Ranking.Standings standings(Result... variants) {
        return Ranking.of(List.of(variants)).getFirst().sizes().getFirst();
    }

    @Test
    void driftThatHitsBothAlikeCancels() {
        double[] drifting = IntStream.range(0, 11).mapToDouble(i -> 1 + 0.1 * i).toArray();
        double[] slower = Arrays.stream(drifting).map(time -> 1.1 * time).toArray();
        Ranking.Standings standings =
                standings(variant("r", "a", FAST, row(8, slower)), variant("r", "b", FAST, row(8, drifting)));
        assertThat(standings.inWords()).isEqualTo("b wins; a takes 1.10 times as long (1.10 to 1.10)");
        assertThat(standings(variant("r", "a", FAST, row(8, slower)), variant("another", "b", FAST, row(8, drifting)))
                        .winners())
                .as("samples of two launches aren't paired")
                .containsExactly("b", "a");
    }

    @Test
    void equalVariantsWinInAtMostOneRankingOf20() {
        Random random = new Random(3);
        Supplier<Row> noisy = () -> row(
                8,
                DoubleStream.generate(() -> Math.exp(0.2 * random.nextGaussian()))
                        .limit(11)
                        .toArray());
        long wins = IntStream.range(0, 1000)
                .filter(_ -> standings(variant("r", "a", FAST, noisy.get()), variant("r", "b", FAST, noisy.get()))
                                .winners()
                                .size()
                        == 1)
                .count();
        assertThat(wins).isLessThanOrEqualTo(50);
    }

    @Test
    void twoPercentOrTooFewSamplesTie() {
        assertThat(standings(variant("r", "a", FAST, row(8, steady(1))), variant("r", "b", FAST, row(8, steady(1.019))))
                        .winners())
                .containsExactly("a", "b");
        assertThat(standings(variant("r", "a", FAST, row(8, 1, 1)), variant("r", "b", FAST, row(8, 5, 5)))
                        .winners())
                .containsExactly("a", "b");
    }

    @Test
    void aTieIsNoChangeOfWinner() {
        double[] ofB = {2, 1, 2, 1, 0.5, 0.5};
        Result a = variant(
                "r",
                "a",
                FAST,
                IntStream.range(0, 6).mapToObj(i -> row(i + 1, steady(1))).toArray(Row[]::new));
        Result b = variant(
                "r",
                "b",
                FAST,
                IntStream.range(0, 6).mapToObj(i -> row(i + 1, steady(ofB[i]))).toArray(Row[]::new));
        assertThat(Ranking.of(List.of(a, b)).getFirst().changes())
                .extracting(Ranking.Standings::bytes)
                .containsExactly(5L);
    }

    @Test
    void aStretchOfTiesIsOneSentence() {
        Result a = variant("r", "a", FAST, row(1, steady(1)), row(2, steady(1.01)));
        Result b = variant("r", "b", FAST, row(1, steady(1.01)), row(2, steady(1)));
        assertThat(Ranking.of(List.of(a, b)).getFirst().inWords())
                .containsExactly("ping-pong from 1 to 2 B: tie between a and b.");
    }

    @Test
    void otherPatternsOtherStatesAndSpoiltRowsAreNotRanked() {
        Result a = variant("r", "a", FAST, row(8, steady(1)));
        assertThat(Ranking.of(List.of(a, variant("r", "stream", FAST, row(8, steady(3))))))
                .isEmpty();
        assertThat(Ranking.of(List.of(a, variant("r", "b", 0.27, row(8, steady(3))))))
                .isEmpty();
        assertThat(Ranking.of(List.of(a, variant("r", "b", FAST, spoilt(8, steady(3))))))
                .isEmpty();
    }
}
