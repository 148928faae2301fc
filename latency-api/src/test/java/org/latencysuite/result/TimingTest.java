package org.latencysuite.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
    /** The ranks are those of the published tables of the sign test. */
    @ParameterizedTest
    @CsvSource({"6,1", "8,1", "9,2", "10,2", "11,2"})
    void theIntervalLiesBetweenTheTabulatedRanks(int samples, int lowerRank) {
        Timing timing =
                Timing.of(IntStream.rangeClosed(1, samples).asDoubleStream().toArray());
        double median = (samples + 1) / 2.0;
        assertThat(timing.intervalPercent()).isCloseTo(100 * (median - lowerRank) / median, within(1e-9));
    }

    @Test
    void manySamplesAreRankedByTheMediansOfElevenStretches() {
        // The stretches are 1 to 9, 10 to 18, and so on. The second has the median 14.
        Timing timing = Timing.of(IntStream.rangeClosed(1, 99).asDoubleStream().toArray());
        assertThat(timing.intervalPercent()).isCloseTo(100.0 * (50 - 14) / 50, within(1e-9));
    }

    @Test
    void theIntervalHoldsTheTrueMedianOfSamplesThatDriftTogether() {
        Random random = new Random(2);
        long held = IntStream.range(0, 1000)
                .mapToObj(_ -> Timing.of(DoubleStream.iterate(
                                random.nextGaussian() / Math.sqrt(1 - 0.9 * 0.9), x -> 0.9 * x + random.nextGaussian())
                        .map(x -> 100 + x)
                        .limit(297)
                        .toArray()))
                .filter(timing -> Math.abs(timing.median() - 100) <= timing.median() * timing.intervalPercent() / 100)
                .count();
        assertThat(held).isGreaterThanOrEqualTo(950);
    }

    @Test
    void tooFewSamplesHaveNoErrorBar() {
        assertThat(Timing.of(1, 2, 3, 4, 5).intervalPercent()).isNaN();
        assertThat(Timing.of(1).standardDeviation()).isNaN();
    }

    @Test
    void theIntervalHoldsTheTrueMedianOfIndependentSkewedSamples() {
        Random random = new Random(1);
        long held = IntStream.range(0, 2000)
                .mapToObj(_ -> Timing.of(DoubleStream.generate(() -> Math.exp(random.nextGaussian()))
                        .limit(20)
                        .toArray()))
                .filter(timing -> Math.abs(timing.median() - 1) <= timing.median() * timing.intervalPercent() / 100)
                .count();
        assertThat(held).isGreaterThanOrEqualTo(1900);
    }

    @ParameterizedTest
    @CsvSource({
        "PING_PONG,1,2,500",
        "DUPLEX,1,4,500",
        "ONE_WAY,1,4,250",
        "STREAM,8,0.5,2000",
        "STREAM_DUPLEX,8,0.5,4000"
    })
    void eachPatternDefinesItsTimeAndBandwidth(Pattern pattern, int window, double microseconds, double bandwidth) {
        assertThat(pattern.microseconds(4000, window)).isEqualTo(microseconds);
        assertThat(pattern.megabytesPerSecond(1000, microseconds)).isEqualTo(bandwidth);
    }

    @ParameterizedTest
    @CsvSource({"18,0", "14,50", "10,100", "25,0"})
    void theHiddenShareIsOfTheShorterPart(double together, double percent) {
        assertThat(Overlap.of(1, Timing.of(10), Timing.of(8), Timing.of(together))
                        .hiddenPercent())
                .isEqualTo(percent);
    }
}
