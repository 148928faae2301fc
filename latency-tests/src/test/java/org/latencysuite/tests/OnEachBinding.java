package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.testkit.RankTests;
import org.latencysuite.transfers.Transfers;

/** A test class whose cases run on real ranks, once for each binding. */
abstract class OnEachBinding implements RankTests {
    int ranks() {
        return 2;
    }

    @TestFactory
    Stream<DynamicTest> ffm() {
        return Shell.ranks(ranks(), "ffm").run(getClass());
    }

    @TestFactory
    Stream<DynamicTest> ompiJava() {
        // A factory that is itself aborted wouldn't be counted as skipped.
        return Shell.hasBinding("ompi-java")
                ? Shell.ranks(ranks(), "ompi-java").run(getClass())
                : Stream.of(DynamicTest.dynamicTest("ompi-java", () -> Shell.assumeBinding("ompi-java")));
    }

    /** For benchmarks whose numbers don't matter. */
    static Benchmark quick(TransferPrimitive primitive) {
        return Benchmark.of(primitive).samples(2).rounds(2).warmUpLimit(Duration.ofNanos(1));
    }

    /** The built-in primitives that every MPI has, with short windows for the streams. */
    static List<TransferPrimitive> builtIn() {
        return Catalog.all(TransferPrimitive.class).stream()
                .filter(primitive -> primitive.getClass().getPackageName().equals(Transfers.class.getPackageName()))
                .filter(primitive -> !primitive.name().equals("partitioned"))
                .map(primitive -> primitive.window() > 1 ? primitive.withArguments(List.of("3")) : primitive)
                .toList();
    }

    static void failsOnEveryRank(Mpi mpi, Benchmark benchmark, String... words) {
        BenchmarkException failure = catchThrowableOfType(BenchmarkException.class, () -> benchmark.run(mpi));
        assertThat(failure).hasMessageContainingAll(words).matches(BenchmarkException::agreed, "agreed");
    }
}
