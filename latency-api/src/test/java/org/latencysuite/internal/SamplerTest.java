package org.latencysuite.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

class SamplerTest {
    private final Script script = new Script();
    private final Settings settings = Script.settings(Pattern.PING_PONG);

    private Sampler sampler() {
        return new Sampler(script, script, script, 25, settings);
    }

    private Sampler.Samples measure(double estimate) {
        return sampler()
                .measure(List.of(new Sampler.Subject(script.batch(), estimate, settings)))
                .getFirst();
    }

    @Test
    void everyColumnFollowsFromTheClock() {
        // Batch 0 is the untimed lead-in. Halved, the others are 1, 2, ... 9 and 15 microseconds.
        long[] roundTrips = {99_000, 8000, 2000, 30_000, 4000, 6000, 18_000, 10_000, 12_000, 16_000, 14_000};
        script.roundNanos = batch -> roundTrips[(int) batch];
        settings.samples = 10;
        settings.rounds = 7;

        Row row = measure(10_000).row(1100, Pattern.PING_PONG, Optional.empty(), Optional.empty());

        assertThat(row.bytes()).isEqualTo(1100);
        assertThat(row.time().samples()).containsExactly(4, 1, 15, 2, 3, 9, 5, 6, 8, 7);
        assertThat(row.time().average()).isEqualTo(6);
        assertThat(row.time().minimum()).isEqualTo(1);
        assertThat(row.time().maximum()).isEqualTo(15);
        assertThat(row.time().standardDeviation()).isCloseTo(Math.sqrt(150.0 / 9), within(1e-12));
        assertThat(row.time().median()).isEqualTo(5.5);
        assertThat(row.time().intervalPercent()).isCloseTo(100 * 3.5 / 5.5, within(1e-9));
        assertThat(row.megabytesPerSecond()).isEqualTo(200);
        assertThat(row.time().count()).isEqualTo(10);
        assertThat(row.rounds()).isEqualTo(7);
    }

    @Test
    void aSampleIsLongEnoughForASlowClockEvenAfterAnInterruptedCalibration() {
        script.roundNanos = batch -> batch == 0 ? 50_000_000 : 250;
        Sampler sampler = new Sampler(script, script, script, 1000, settings);
        double estimate = sampler.roundNanos(script.batch(), false);
        int rounds = sampler.measure(List.of(new Sampler.Subject(script.batch(), estimate, settings)))
                .getFirst()
                .rounds();
        assertThat(1000.0 / (rounds * 250)).isLessThan(0.001);
    }

    @Test
    void samplesThatCameOutTooShortAreTakenAgainAndCounted() {
        Sampler.Samples samples = measure(100_000);
        assertThat(samples.retaken()).isEqualTo(11);
        assertThat(samples.rounds()).isEqualTo(200);
    }

    @Test
    void samplesStartOnlyWhenTheCachesHaveSettled() {
        script.roundNanos = batch -> 200_000 + Math.max(0, 20 - batch) * 5000;
        Timing time = measure(sampler().roundNanos(script.batch(), false)).time();
        assertThat(time.maximum()).isEqualTo(100);
    }

    @Test
    void aSteadySizeStopsEarly() {
        assertThat(measure(1000).time().count()).isEqualTo(11);
    }

    @Test
    void aNoisySizeStopsWhenItsTimeIsUpAndShowsItsInterval() {
        script.roundNanos = batch -> 1000 + batch * 7919 % 1000;
        Timing time = measure(1000).time();
        assertThat(time.intervalPercent()).isGreaterThan(1);
        assertThat(script.now).isBetween(38_000_000L, 42_000_000L);
    }

    @Test
    void aSlowSizeStillGetsTenSamples() {
        script.roundNanos = _ -> 1_000_000_000;
        assertThat(measure(1e9).time().count()).isEqualTo(10);
    }

    @Test
    void aLongSampleIsTimedInPiecesThatAddUp() {
        settings.samples = 1;
        settings.rounds = 120_001;
        assertThat(measure(1000).time().median()).isEqualTo(0.5);
        assertThat(script.batches).isEqualTo(1 + 3);
    }

    @Test
    void aCompilationCausesARetakeThatIsCounted() {
        script.roundNanos = batch -> {
            script.compilations += batch == 3 ? 1 : 0;
            return batch <= 3 ? 5000 : 1000;
        };
        Sampler.Samples samples = measure(1000);
        assertThat(samples.retaken()).isEqualTo(11);
        assertThat(samples.time().maximum()).isEqualTo(0.5);
        assertThat(samples.disturbances()).isEmpty();
    }

    @Test
    void whatKeepsDisturbingIsStated() {
        script.roundNanos = _ -> {
            script.compilations++;
            script.collections++;
            return 1000;
        };
        assertThat(measure(1000).disturbances()).containsExactly(Disturbance.COLLECTION, Disturbance.COMPILATION);
    }

    @Test
    void driftHitsInterleavedSubjectsAlike() {
        script.roundNanos = batch -> 1000 + batch;
        settings.samples = 50;
        Sampler.Subject subject = new Sampler.Subject(script.batch(), 1000, settings);
        List<Sampler.Samples> both = sampler().measure(List.of(subject, subject));
        assertThat(both.get(1).time().median() / both.get(0).time().median()).isBetween(1.0, 1.003);
    }

    @Test
    void warmUpOutlastsASteadyStretchBetweenTwoCompilations() {
        script.roundNanos = batch -> {
            script.compilations += batch == 100 || batch == 6000 ? 1 : 0;
            return 1000;
        };
        assertThat(new WarmUp(script, script, script).run(List.of(script.batch()), Long.MAX_VALUE))
                .isTrue();
        assertThat(script.batches).isGreaterThan(6000 + WarmUp.QUIET_CALLS);
    }

    @Test
    void warmUpSaysWhenTheJitNeverSettles() {
        script.roundNanos = _ -> 1000 + script.compilations++ % 2;
        assertThat(new WarmUp(script, script, script).run(List.of(script.batch()), 1_000_000_000))
                .isFalse();
    }

    @Test
    void eachClassOfRoundHasALoopOfItsOwn() {
        assertThat(Loop.COPIES.get(Script.class).getClass())
                .isNotEqualTo(Loop.COPIES.get(Work.NO_TRANSFER.getClass()).getClass());
    }

    @Test
    void aPercentileNeedsARoundBeyondIt() {
        Histogram nanos = new Histogram(3);
        LongStream.rangeClosed(1, 200).forEach(nanos::recordValue);
        assertThat(Tails.of(nanos, value -> value / 2.0)).isEqualTo(new Tail(200, 50, 90, 99, Double.NaN, 100));
    }
}
