package org.latencysuite.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
    private static Ranking.Reading reading(String variant, long bytes, double time, double interval) {
        return new Ranking.Reading(variant, Pattern.PING_PONG, bytes, time, interval);
    }

    @Test
    void theLoserHasItsRatioAndInterval() {
        Ranking.Standings standings = Ranking.ofReadings(List.of(reading("a", 8, 3, 1), reading("b", 8, 2, 1)))
                .getFirst()
                .sizes()
                .getFirst();
        assertThat(standings.winners()).containsExactly("b");
        assertThat(standings.inWords()).isEqualTo("b wins; a takes 1.50 times as long (1.47 to 1.53)");
    }

    @ParameterizedTest
    @CsvSource({"1.1,6", "1.01,0", "5,NaN"})
    void whatTheIntervalsCannotSeparateTies(double other, double interval) {
        List<Ranking> rankings =
                Ranking.ofReadings(List.of(reading("a", 8, 1, interval), reading("b", 8, other, interval)));
        assertThat(rankings.getFirst().sizes().getFirst().winners()).containsExactly("a", "b");
    }

    @Test
    void aTieIsNoChangeOfWinner() {
        List<Ranking.Reading> readings = new ArrayList<>();
        double[] ofB = {2, 1, 2, 1, 0.5, 0.5};
        for (int i = 0; i < ofB.length; i++) {
            readings.addAll(List.of(reading("a", i + 1, 1, 1), reading("b", i + 1, ofB[i], 1)));
        }
        assertThat(Ranking.ofReadings(readings).getFirst().changes())
                .extracting(Ranking.Standings::bytes)
                .containsExactly(5L);
    }

    @Test
    void aStretchOfTiesIsOneSentence() {
        List<Ranking.Reading> readings = List.of(
                reading("a", 1, 1, 1), reading("b", 1, 1.01, 1), reading("a", 2, 1.01, 1), reading("b", 2, 1, 1));
        assertThat(Ranking.ofReadings(readings).getFirst().inWords())
                .containsExactly("ping-pong from 1 to 2 B: tie between a and b.");
    }

    @Test
    void differentPatternsAreNotRankedTogether() {
        assertThat(Ranking.ofReadings(
                        List.of(reading("a", 8, 1, 1), new Ranking.Reading("b", Pattern.STREAM, 8, 0.1, 1))))
                .isEmpty();
    }
}
