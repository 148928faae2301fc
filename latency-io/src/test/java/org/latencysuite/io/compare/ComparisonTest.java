package org.latencysuite.io.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.io.Samples;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Pattern;

class ComparisonTest {
    private final Random random = new Random(7);
    private int runs;

    private Curve launch(int sizes, LongToDoubleFunction time, Pattern pattern, boolean whole, String... facts) {
        SortedMap<String, String> all = new TreeMap<>(Map.of(
                "run",
                "r" + ++runs + "-1",
                "process",
                "r" + runs,
                "primitive",
                "send_recv",
                "datatype",
                "byte",
                "tool",
                "latency"));
        for (int i = 0; i < facts.length; i += 2) {
            all.put(facts[i], facts[i + 1]);
        }
        List<Curve.Point> points = LongStream.rangeClosed(1, sizes)
                .mapToObj(bytes -> new Curve.Point(bytes, time.applyAsDouble(bytes), 0.1))
                .toList();
        return new Curve(Path.of("file"), pattern, all, points, whole, List.of(), List.of());
    }

    private List<Curve> side(int launches, int sizes, Supplier<LongToDoubleFunction> times, String... facts) {
        return Stream.generate(() -> launch(sizes, times.get(), Pattern.PING_PONG, true, facts))
                .limit(launches)
                .collect(Collectors.toList());
    }

    private Supplier<LongToDoubleFunction> noisy(double level) {
        return () -> _ -> level * (1 + 0.02 * random.nextGaussian());
    }

    private long count(Verdict verdict, int tries, Supplier<List<Curve>> a, Supplier<List<Curve>> b) {
        return IntStream.range(0, tries)
                .filter(_ -> Comparison.of(a.get(), b.get(), 5).verdict() == verdict)
                .count();
    }

    @ParameterizedTest
    @CsvSource({"4,1", "5,5", "7,48", "10,23", "35,5"})
    void equalSystemsRaiseAFalseAlarmInAtMostOneComparisonOf20(int launches, int sizes) {
        assertThat(count(
                        Verdict.SLOWER,
                        1,
                        () -> side(launches, sizes, noisy(1)),
                        () -> side(launches, sizes, noisy(2))))
                .as("these launches are enough to raise an alarm at all")
                .isOne();
        Supplier<LongToDoubleFunction> modeOfLaunch =
                () -> noisy(random.nextBoolean() ? 1 : 3).get();
        Supplier<LongToDoubleFunction> modeOfSize =
                () -> _ -> (random.nextBoolean() ? 1 : 3) * (1 + 0.02 * random.nextGaussian());
        Supplier<LongToDoubleFunction> wide = () -> _ -> Math.exp(0.3 * random.nextGaussian());
        for (Supplier<LongToDoubleFunction> system : List.of(noisy(1), modeOfLaunch, modeOfSize, wide)) {
            assertThat(count(
                            Verdict.SLOWER,
                            400,
                            () -> side(launches, sizes, system),
                            () -> side(launches, sizes, system)))
                    .isLessThanOrEqualTo(20);
        }
    }

    @Test
    void tenLaunchesCatchTenPercentEvenAtOneSizeOf48() {
        Supplier<LongToDoubleFunction> oneSlow =
                () -> bytes -> (bytes == 17 ? 1.1 : 1) * (1 + 0.02 * random.nextGaussian());
        assertThat(count(Verdict.SLOWER, 400, () -> side(10, 48, noisy(1)), () -> side(10, 48, oneSlow)))
                .isGreaterThanOrEqualTo(360);
        assertThat(count(Verdict.SLOWER, 100, () -> side(10, 48, noisy(1)), () -> side(10, 48, noisy(1.1))))
                .isEqualTo(100);
    }

    @Test
    void tenLaunchesOfEqualQuietSystemsMostlyPass() {
        assertThat(count(Verdict.SAME, 200, () -> side(10, 48, noisy(1)), () -> side(10, 48, noisy(1))))
                .isGreaterThanOrEqualTo(170);
    }

    /** The depths are one more than the critical values in published tables of the Mann-Whitney test. */
    @ParameterizedTest
    @CsvSource({"3,3,0", "4,4,1", "5,5,3", "10,10,24", "8,12,23", "20,20,128", "40,40,596"})
    void theIntervalFollowsTheTables(int m, int n, long depth) {
        assertThat(Shift.depth(m, n, 0.025)).isCloseTo(depth, within(m * n > 900 ? 1L : 0L));
    }

    @Test
    void theRatioIsBOverA() {
        Comparison comparison = Comparison.of(side(5, 1, () -> _ -> 4), side(5, 1, () -> _ -> 2, "mpi", "Other"), 5);
        assertThat(comparison.tables().getFirst().lines().getFirst().ratio()).isCloseTo(0.5, within(1e-9));
        assertThat(comparison.tables().getFirst().differences()).containsExactly("mpi: A has none; B has Other");
        assertThat(comparison.verdict()).isEqualTo(Verdict.FASTER);
    }

    private void cannotTell(List<Curve> a, List<Curve> b, String needed) {
        Comparison comparison = Comparison.of(a, b, 5);
        assertThat(comparison.verdict()).isEqualTo(Verdict.CANNOT_TELL);
        assertThat(String.join(" ", comparison.problems())).contains(needed);
    }

    @Test
    void aGuardThatCouldNotHaveFailedDoesNotPass() {
        Supplier<LongToDoubleFunction> flat = () -> _ -> 1;
        cannotTell(side(6, 48, flat), side(6, 48, flat), "Each side needs 7");
        cannotTell(side(10, 4, flat), side(10, 3, flat), "only one side has the sizes 4 B");
        cannotTell(side(10, 4, flat), side(10, 4, () -> _ -> random.nextBoolean() ? 1 : 3), "differ too much");
        cannotTell(Collections.nCopies(10, side(1, 1, flat).getFirst()), side(10, 1, flat), "too few launches");
        cannotTell(side(10, 1, flat), List.of(launch(1, _ -> 1, Pattern.STREAM, true)), "no single match");

        List<Curve> unfinished = side(10, 1, flat);
        unfinished.add(launch(1, _ -> 1, Pattern.PING_PONG, false));
        cannotTell(side(10, 1, flat), unfinished, "did not finish");

        cannotTell(side(10, 1, flat), side(10, 1, flat, "benchmark", "1", "benchmarks", "2"), "did not finish");

        List<Curve> unlike = side(5, 1, flat, "binding", "ffm");
        unlike.addAll(side(5, 1, flat, "binding", "ompi-java"));
        cannotTell(unlike, side(10, 1, flat), "differ in binding, so they are not pooled");
    }

    @Test
    void jobsOnOtherHostsCountAsLaunches() {
        List<Curve> jobs = side(2, 1, () -> _ -> 1, "first_host", "a");
        jobs.addAll(side(2, 1, () -> _ -> 1, "first_host", "b"));
        assertThat(Comparison.of(jobs, side(4, 1, () -> _ -> 1), 5).verdict()).isEqualTo(Verdict.SAME);
    }

    @ParameterizedTest
    @CsvSource({
        "1100=5.5us,true",
        "1100=5400ns,false",
        "1100=0.2GB/s,true",
        "1100=1.7Gbit/s,false",
        "1100=191MiB/s,false",
        "4K=1s,false"
    })
    void anExpectationIsAnUpperTimeOrALowerBandwidth(String text, boolean met) {
        assertThat(Expectation.parse(text)
                        .missedBy(Samples.result("r", "", false))
                        .isEmpty())
                .isEqualTo(met);
    }

    @Test
    void anExpectationNeedsItsUnit() {
        assertThatThrownBy(() -> Expectation.parse("8=1.5")).hasMessageContaining("8=1.5us");
    }
}
