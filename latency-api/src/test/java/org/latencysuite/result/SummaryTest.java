package org.latencysuite.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.latencysuite.testing.Results.row;
import static org.latencysuite.testing.Results.spoilt;
import static org.latencysuite.testing.Results.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryTest {
    @Test
    void launchesInTwoStatesAreNeverPooledAndSpoiltRowsDontCount() {
        List<Summary> summaries = Summary.of(List.of(
                variant("r1", "a", 0.27, row(8, 0.40)),
                variant("r2", "a", 0.07, row(8, 0.10)),
                variant("r3", "a", 0.071, spoilt(8, 9)),
                variant("r4", "a", 0.069, row(8, 0.12))));
        assertThat(summaries)
                .extracting(summary -> summary.pooled().row(8).time())
                .containsExactly(Timing.of(0.10, 0.12), Timing.of(0.40));
    }

    @Test
    void aSizeThatIsSpoiltInEveryLaunchStaysSpoilt() {
        Summary summary = Summary.of(
                        List.of(variant("r1", "a", 0.07, spoilt(8, 9)), variant("r2", "a", 0.07, spoilt(8, 9))))
                .getFirst();
        assertThat(summary.pooled().row(8).isSpoilt()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 6, 10})
    void theIntervalHoldsTheTrueMedianOfTheLaunches(int launches) {
        Random random = new Random(launches);
        long held = IntStream.range(0, 1000)
                .mapToObj(_ -> row(
                        8,
                        DoubleStream.generate(() -> Math.exp(0.05 * random.nextGaussian()))
                                .limit(launches)
                                .toArray()))
                .filter(row ->
                        Math.abs(row.time().median() - 1) <= row.time().median() * Summary.intervalPercent(row) / 100)
                .count();
        assertThat(held).isGreaterThanOrEqualTo(940);
    }

    @Test
    void variantsAreRankedByTheirRatioInEachLaunch() {
        List<Result> results = new ArrayList<>();
        for (int launch = 0; launch < 4; launch++) {
            double level = 1 + 0.3 * launch;
            results.add(variant("r" + launch, "a", 0.07, row(8, level)));
            results.add(variant("r" + launch, "b", 0.07, row(8, level * (1.1 + 0.001 * launch))));
        }
        assertThat(Summary.rank(Summary.of(results))
                        .getFirst()
                        .sizes()
                        .getFirst()
                        .winners())
                .containsExactly("a");
    }
}
