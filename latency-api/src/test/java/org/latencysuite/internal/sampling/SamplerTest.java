package org.latencysuite.internal.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Round;

class SamplerTest {
    private static final long MS = 1_000_000;
    private static final Effort USUAL = new Effort(1, 20 * MS, 0, 0, 100 * MS, 500 * MS);

    private ScriptedMachine machine = new ScriptedMachine(25);
    private final List<Station> stations = new ArrayList<>();
    private final List<Long> groupEnds = new ArrayList<>();
    private StateKeeper keeper;

    private static Effort fixed(int samples, int rounds) {
        return new Effort(1, 20 * MS, samples, rounds, 100 * MS, 500 * MS);
    }

    /** Sweeps the sizes 0, 1 and so on, each with this many variants. */
    private void sweep(Effort effort, int sizes, int variants) {
        keeper = new StateKeeper(machine.rig(), machine::control);
        List<Supplier<Station>> all = new ArrayList<>();
        for (int size = 0; size < sizes; size++) {
            List<Cell> cells = Collections.nCopies(variants, machine.cell(size));
            all.add(() -> {
                stations.add(new Station(machine.rig(), cells, () -> {}));
                return stations.getLast();
            });
        }
        new Sampler(machine.rig(), effort, keeper).sweep(all, new Sampler.Groups() {
            @Override
            public void begin(int count) {}

            @Override
            public void finished(int count) {
                groupEnds.add(machine.now);
            }
        });
    }

    private Row measure(Effort effort) {
        sweep(effort, 1, 1);
        return rows().getFirst();
    }

    /** Their times are the nanoseconds of a round. */
    private List<Row> rows() {
        return stations.stream().map(station -> row(station.samples(0))).toList();
    }

    private static Row row(Station.Samples samples) {
        return Row.of(8, samples.rounds(), Timing.of(samples.nanos().getFirst()), Pattern.PING_PONG, samples.quality());
    }

    private Finding.StateChange change() {
        return (Finding.StateChange) keeper.finding(rows()).orElseThrow();
    }

    @Test
    void aSampleIsTheMeanOfItsRoundsAndNothingElse() {
        Row row = measure(fixed(25, 7));
        assertThat(row.time().samples()).hasSize(25).containsOnly(1000);
        assertThat(row.rounds()).isEqualTo(7);
        assertThat(row.quality()).isEqualTo(Row.Quality.CLEAN);
        assertThat(keeper.finding(rows())).isEmpty();
    }

    @Test
    void aSampleIsLongEnoughForASlowClockEvenAfterAnInterruptedCalibration() {
        machine = new ScriptedMachine(1000);
        machine.roundNanos = _ -> machine.batches == 0 ? 50 * MS : 250;
        assertThat(1000.0 / (measure(USUAL).rounds() * 250)).isLessThan(0.001);
    }

    @Test
    void samplesThatCameOutTooShortAreTakenAgainAndCounted() {
        machine.roundNanos = _ -> machine.now < 5 * MS ? 100_000 : 1000;
        Row row = measure(USUAL);
        assertThat(row.rounds()).isEqualTo(200);
        assertThat(row.time().samples()).containsOnly(1000);
        assertThat(row.quality().setAside()).containsOnlyKeys(Flaw.UNSETTLED);
    }

    @Test
    void samplesStartOnlyWhenTheCachesHaveSettled() {
        machine.roundNanos = _ -> 200_000 + Math.max(0, 20 - machine.batches) * 5000L;
        assertThat(measure(fixed(11, 0)).time().maximum()).isEqualTo(200_000);
    }

    @Test
    void aVisitToALargeSizeWaitsUntilItsBuffersAreBackInTheCaches() {
        long[] lastAndRounds = {0, 0};
        machine.roundNanos = size -> {
            lastAndRounds[1] = size == lastAndRounds[0] ? lastAndRounds[1] + 1 : 0;
            lastAndRounds[0] = size;
            return 400_000 + Math.max(0, 10 - lastAndRounds[1]) * 30_000;
        };
        sweep(USUAL, 3, 1);
        assertThat(rows()).allMatch(row -> row.time().maximum() == 400_000);
    }

    @Test
    void aControlWithoutItsCacheLineVouchesForNoSample() {
        machine.slowness = () -> machine.now > 200 * MS && machine.now < 250 * MS ? 3 : 1;
        machine.partnerKeepsUp = () -> machine.slowness.getAsLong() == 1;
        sweep(USUAL, 48, 1);
        assertThat(rows()).allMatch(row -> row.time().maximum() == 1000);
        assertThat(change().inWords().getFirst()).contains("a rank didn't keep up");
    }

    @Test
    void aSteadySweepStopsAfterElevenPassesAndItsControlTakesUnderFivePercent() {
        sweep(USUAL, 48, 1);
        assertThat(rows()).allMatch(row -> row.time().count() == 11);
        assertThat(machine.controlNanos).isLessThan(machine.now / 20);
    }

    @Test
    void aNoisySweepStopsWhenItsTimeIsUpAndShowsItsInterval() {
        machine.roundNanos = _ -> 1000 + machine.batches * 7919L % 1000;
        sweep(USUAL, 20, 1);
        assertThat(rows())
                .allMatch(row -> row.time().intervalPercent() > 1 && row.time().count() > 11);
        assertThat(machine.now).isLessThan(20 * 25 * MS);
    }

    @Test
    void longRoundsTakeOneToCalibrateAndSevenSamplesWhichHaveAnInterval() {
        machine.roundNanos = _ -> 1000 * MS;
        Timing time = measure(USUAL).time();
        assertThat(time.count()).isEqualTo(7);
        assertThat(time.intervalPercent()).isZero();
        assertThat(machine.batches).isEqualTo(8);
    }

    @Test
    void variantsWithLongRoundsStillGetElevenPairs() {
        machine.roundNanos = _ -> 1000 * MS;
        sweep(USUAL, 1, 2);
        assertThat(rows().getFirst().time().count()).isEqualTo(11);
    }

    @Test
    void aRoundThatLostItsCoreIsNotTakenForALongOne() {
        machine.roundNanos = _ -> machine.batches == 0 ? 1000 * MS : MS;
        machine.losesCore = () -> machine.batches == 1;
        assertThat(measure(USUAL).time().count()).isGreaterThanOrEqualTo(11);
    }

    @Test
    void aLongSampleIsTimedInPiecesThatAddUp() {
        Track track = new Track(machine.rounds(0), machine.cell(0), 120_001, 200_000, 1000, 1000);
        assertThat(track.sample()).isEqualTo(1000);
        assertThat(machine.batches).isEqualTo(3);
    }

    @Property(seed = "7", tries = 60)
    void aFifthOfTheTimeBeingSlowSpoilsNoRow(
            @ForAll @LongRange(max = 100 * MS) long phase,
            @ForAll @IntRange(min = 1, max = 48) int sizes,
            @ForAll @IntRange(min = 2, max = 30) int factor) {
        machine = new ScriptedMachine(25);
        stations.clear();
        machine.roundNanos = size -> (4000 + 2000 * size) * ((machine.now + phase) % (100 * MS) < 20 * MS ? factor : 1);
        sweep(USUAL, sizes, 1);
        for (int size = 0; size < sizes; size++) {
            assertThat(rows().get(size).time().median()).isEqualTo(4000.0 + 2000 * size);
        }
    }

    @Test
    void groupsEndAboutEveryTwoSecondsAtMost() {
        machine.roundNanos = _ -> 10_000 + machine.batches * 7919L % 10_000;
        sweep(USUAL, 400, 1);
        assertThat(groupEnds).hasSize(4);
        for (int i = 0; i < groupEnds.size(); i++) {
            assertThat(groupEnds.get(i) - (i == 0 ? 0 : groupEnds.get(i - 1))).isLessThan(2500 * MS);
        }
    }

    @Test
    void driftHitsInterleavedVariantsAlike() {
        machine.roundNanos = _ -> 1000L + machine.batches;
        sweep(fixed(50, 0), 1, 2);
        Station station = stations.getFirst();
        assertThat(row(station.samples(1)).time().median()
                        / row(station.samples(0)).time().median())
                .isBetween(1.0, 1.003);
    }

    @Test
    void aSampleInWhichTheJitCompiledIsTakenAgainAndCounted() {
        machine.roundNanos = _ -> {
            machine.compilations += machine.batches == 20 ? 1 : 0;
            return machine.batches == 20 ? 5000 : 1000;
        };
        Row row = measure(fixed(22, 0));
        assertThat(row.time().samples()).hasSize(22).containsOnly(1000);
        assertThat(row.quality()).isEqualTo(new Row.Quality(Map.of(Flaw.UNSETTLED, 1), List.of(), Optional.empty()));
    }

    @Test
    void whatTheJvmKeepsDoingIsStated() {
        machine.roundNanos = _ -> {
            machine.compilations += machine.batches < 60 ? 1 : 0;
            machine.collections++;
            return 1000;
        };
        assertThat(measure(USUAL).disturbances()).containsExactly(Disturbance.COLLECTION, Disturbance.COMPILATION);
    }

    @Test
    void aSampleThatLostItsCoreIsTakenAgain() {
        boolean[] lost = {false};
        machine.roundNanos = _ -> {
            lost[0] |= machine.batches % 5 == 0;
            return machine.batches % 5 == 0 ? 3000 : 1000;
        };
        machine.losesCore = () -> {
            boolean was = lost[0];
            lost[0] = false;
            return was;
        };
        Row row = measure(fixed(33, 0));
        assertThat(row.time().samples()).hasSize(33).containsOnly(1000);
        assertThat(row.quality().setAside()).containsOnlyKeys(Flaw.LOST_CORE);
        assertThat(row.isSpoilt()).isFalse();
    }

    @Test
    void aRowWithoutCleanSamplesIsSpoiltAfterSomePatience() {
        machine.losesCore = () -> true;
        assertThat(measure(USUAL).quality().spoilt()).contains(Flaw.LOST_CORE);
        assertThat(machine.now).isBetween(500 * MS, 600 * MS);
    }

    @Test
    void aPassingChangeOfStateIsWaitedOut() {
        machine.slowness = () -> machine.now > 200 * MS && machine.now < 250 * MS ? 3 : 1;
        sweep(USUAL, 48, 1);
        assertThat(rows())
                .allMatch(row -> row.time().maximum() == 1000 && row.time().count() >= 11 && !row.isSpoilt());
        assertThat(change().setAside()).isBetween(1, 48);
        assertThat(change().inWords().getFirst())
                .contains("a cache line took 0.21 us instead of 0.07", "all rows are of one state");
    }

    @Test
    void aLastingChangeBeforeAnyRowHasLeftStartsTheTableAgain() {
        machine.slowness = () -> machine.now > 200 * MS ? 3 : 1;
        sweep(USUAL, 48, 1);
        assertThat(rows()).allMatch(row -> row.time().minimum() == 3000 && !row.isSpoilt());
        assertThat(keeper.state().orElseThrow().cacheLineMicroseconds()).isCloseTo(0.21, within(1e-9));
        assertThat(change().setAside()).isGreaterThan(48);
    }

    @Test
    void aLastingChangeAfterRowsHaveLeftSpoilsTheRest() {
        machine.roundNanos = _ -> 20_000;
        machine.slowness = () -> groupEnds.isEmpty() ? 1 : 3;
        sweep(USUAL, 130, 1);
        assertThat(rows()).allMatch(row -> row.time().median() == (row.isSpoilt() ? 60_000 : 20_000));
        assertThat(change().spoiltRows()).isEqualTo(30);
    }

    @Test
    void aMachineThatNeverKeepsAStateEndsInSpoiltRowsAndNotInWaiting() {
        machine.roundNanos = _ -> 20_000;
        machine.slowness = () -> 1L << (machine.now / (30 * MS) % 9);
        sweep(USUAL, 48, 1);
        assertThat(rows())
                .allMatch(row ->
                        row.isSpoilt() || row.time().minimum() == row.time().maximum());
        assertThat(machine.now).isLessThan(20_000 * MS);
    }

    @Test
    void sizesThatWereReachedHaveRowsWhenALaterOneFails() {
        machine.losesCore = () -> machine.batches % 3 != 0;
        machine.roundNanos = size -> {
            if (size == 2) {
                throw new IllegalStateException("it broke");
            }
            return 1000;
        };
        assertThatThrownBy(() -> sweep(USUAL, 4, 1)).hasMessage("it broke");
        assertThat(stations.stream()
                        .map(station -> station.samplesSoFar(0)
                                .map(samples -> row(samples).time().median())))
                .containsExactly(Optional.of(1000.0), Optional.of(1000.0), Optional.empty());
    }

    @Test
    void warmUpOutlastsASteadyStretchBetweenTwoCompilations() {
        machine.roundNanos = _ -> {
            machine.compilations += machine.batches == 100 || machine.batches == 6000 ? 1 : 0;
            return 1000;
        };
        assertThat(new WarmUp(machine.rig()).run(List.of(machine.rounds(0)), Long.MAX_VALUE))
                .isTrue();
        assertThat(machine.batches).isGreaterThan(6000 + WarmUp.QUIET_CALLS);
    }

    @Test
    void warmUpSaysWhenTheJitNeverSettles() {
        machine.roundNanos = _ -> 1000 + machine.compilations++ % 2;
        assertThat(new WarmUp(machine.rig()).run(List.of(machine.rounds(0)), 1000 * MS))
                .isFalse();
    }

    @Test
    void eachClassOfRoundHasALoopOfItsOwn() {
        assertThat(Loop.COPIES.get(Round.class).getClass())
                .isNotEqualTo(
                        Loop.COPIES.get(Computation.NO_TRANSFER.getClass()).getClass());
    }
}
