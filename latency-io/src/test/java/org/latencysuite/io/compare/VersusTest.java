package org.latencysuite.io.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Result;

class VersusTest {
    private static final ModelledMachine.Effect TENTH_AT_64K = (bytes, _) -> bytes == 65_536 ? 1.1 : 1;

    private static Comparison run(ModelledMachine machine, Versus versus) throws Exception {
        return versus.run(new Versus.Listener() {}, machine::nanos, machine.random);
    }

    private static Versus against(ModelledMachine machine, ModelledMachine.Effect effect) {
        return Versus.of("old", machine.side(ModelledMachine.Effect.NONE)).against("new", machine.side(effect));
    }

    private static List<Verdict> verdicts(double changes, ModelledMachine.Effect effect) throws Exception {
        List<Verdict> verdicts = new ArrayList<>();
        for (int seed = 0; seed < 60; seed++) {
            ModelledMachine machine = new ModelledMachine(seed, changes);
            verdicts.add(run(machine, against(machine, effect)).verdict());
        }
        return verdicts;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.5})
    void equalSidesPassAndATenthAtOneSizeIsFound(double changesOfStatePerLaunch) throws Exception {
        assertThat(verdicts(changesOfStatePerLaunch, ModelledMachine.Effect.NONE))
                .filteredOn(verdict -> verdict == Verdict.SAME || verdict == Verdict.NO_SLOWER)
                .hasSizeGreaterThanOrEqualTo(57);
        assertThat(verdicts(changesOfStatePerLaunch, TENTH_AT_64K))
                .filteredOn(Verdict.SLOWER::equals)
                .hasSizeGreaterThanOrEqualTo(57);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.04})
    void theIntervalHoldsAtEveryLookAtOnce(double driftOfControl) {
        Random random = new Random(1);
        int missed = 0;
        for (int trial = 0; trial < 1000; trial++) {
            double[] control = random.doubles(60)
                    .map(_ -> driftOfControl * random.nextGaussian())
                    .toArray();
            double[] ratios = Arrays.stream(control)
                    .map(x -> 2 * x + 0.05 * random.nextGaussian())
                    .toArray();
            missed += IntStream.rangeClosed(2, 60)
                            .mapToObj(n ->
                                    new BlockRatio(Arrays.copyOf(ratios, n), Arrays.copyOf(control, n)).interval(0.05))
                            .anyMatch(interval -> interval.low() > 1 || interval.high() < 1)
                    ? 1
                    : 0;
        }
        assertThat(missed).isBetween(5, 50);
    }

    @Test
    void anAnswerThatDiffersBetweenStatesIsGivenForBoth() throws Exception {
        ModelledMachine machine = new ModelledMachine(1, 0.4);
        Comparison comparison = run(machine, against(machine, (bytes, slow) -> bytes > 8 ? 1 : slow ? 1.2 : 0.5));
        assertThat(String.join("\n", comparison.inWords()))
                .containsPattern("While a cache line takes 0.270 us, old wins at 8 B: new takes [12]\\d% more time")
                .containsPattern(
                        "While a cache line takes 0.070 us, new wins at 8 B: it takes [45]\\d% less time than old");
    }

    @Test
    void anAnswerThatHoldsInBothStatesIsGivenOnceWithBothTimes() throws Exception {
        ModelledMachine machine = new ModelledMachine(2, 0.4);
        Comparison comparison = run(machine, against(machine, ModelledMachine.Effect.NONE));
        assertThat(comparison.tables()).hasSize(1);
        assertThat(comparison.tables().getFirst().lines().getFirst().timesOfA())
                .satisfiesExactly(
                        fast -> assertThat(fast).isBetween(0.15, 0.17),
                        slow -> assertThat(slow).isBetween(0.37, 0.43));
    }

    @Test
    void theBestOfSeveralIsNamed() throws Exception {
        ModelledMachine machine = new ModelledMachine(3, 0);
        Comparison comparison =
                run(machine, against(machine, (_, _) -> 0.7).against("newer", machine.side((_, _) -> 0.1)));
        assertThat(comparison.verdict()).isEqualTo(Verdict.FASTER);
        assertThat(comparison.inWords()).contains("newer leads at 8 B, 1 KiB, 64 KiB, 1 MiB.");
    }

    @Test
    void aRegressionEndsItSoonerThanAVerdictForEverySize() throws Exception {
        ModelledMachine.Effect doubled = (bytes, _) -> bytes == 8 ? 2 : 1;
        ModelledMachine soon = new ModelledMachine(4, 0);
        ModelledMachine late = new ModelledMachine(4, 0);
        assertThat(run(soon, against(soon, doubled)).verdict()).isEqualTo(Verdict.SLOWER);
        assertThat(run(late, against(late, doubled).everySize(true))
                        .tables()
                        .getFirst()
                        .lines())
                .noneMatch(line -> line.verdict() == Verdict.CANNOT_TELL);
        assertThat(soon.nanos()).isLessThan(late.nanos());
    }

    @Test
    void theTimeLimitHoldsAndTheProblemSaysHowManyBlocksItTakes() throws Exception {
        ModelledMachine machine = new ModelledMachine(5, 0);
        Comparison comparison = run(
                machine,
                against(machine, ModelledMachine.Effect.NONE)
                        .criteria(new Criteria(0.5, true))
                        .timeLimit(Duration.ofSeconds(21)));
        assertThat(machine.nanos()).isEqualTo(20_000_000_000L);
        assertThat(comparison.problems()).singleElement().asString().containsPattern("about \\d{3,4} blocks");
    }

    @Test
    void aSideThatChangesTheControlEndsItEarlyWithTheRemedy() throws Exception {
        ModelledMachine fast = new ModelledMachine(6, 0);
        ModelledMachine slow = new ModelledMachine(7, 0);
        slow.changeState();
        Versus versus = Versus.of("near", fast.side(ModelledMachine.Effect.NONE))
                .against("far", slow.side(ModelledMachine.Effect.NONE));
        assertThat(run(fast, versus).problems())
                .singleElement()
                .asString()
                .contains("0.27 us instead of 0.07", "--ignore-control");
        assertThat(fast.nanos()).isEqualTo(12_000_000_000L);
        assertThat(run(fast, versus.criteria(new Criteria(5, false))).verdict()).isEqualTo(Verdict.SLOWER);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "0,3", "1,1", "2,7"})
    void aSideThatFailsIsNamedAndTheStoredVerdictIsTheSame(int failing, int block, @TempDir Path folder)
            throws Exception {
        ModelledMachine machine = new ModelledMachine(8, 0.2);
        AtomicLong launches = new AtomicLong();
        IntFunction<Callable<List<Result>>> side = index -> () -> {
            if (index == failing && launches.incrementAndGet() == block) {
                throw new IOException("no such \"network\"");
            }
            return machine.side(ModelledMachine.Effect.NONE).call();
        };
        Path file = folder.resolve("a.jsonl");
        Comparison live = run(
                machine,
                Versus.of("s0", side.apply(0))
                        .against("s1", side.apply(1))
                        .against("s2", side.apply(2))
                        .criteria(new Criteria(7, true))
                        .output(file));
        assertThat(live.problems())
                .containsExactly("The side s" + failing + " failed, and is left out: no such \"network\"");
        assertThat(live.tables().getFirst().lines()).noneMatch(line -> line.verdict() == Verdict.CANNOT_TELL);
        List<Side> stored = Side.storedIn(ResultFiles.read(file));
        assertThat(Comparison.of(stored, Criteria.storedIn(stored))).isEqualTo(live);
    }
}
