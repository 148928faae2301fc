package org.latencysuite.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * Starts real ranks for tests. Return what a method gives from a {@code @TestFactory}. The tests of one call share a
 * launch, and a failed one doesn't keep the rest from running.
 *
 * <p>The ranks have this JVM's class path and options, which need a binding and {@code --enable-native-access}. They
 * use the MPI under the system property {@code latency.mpi.prefix}, or else that of the {@code mpirun} on the path.
 */
public final class Ranks {
    private final int count;
    private final List<String> jvmOptions;
    private final Duration timeout;

    private Ranks(int count, List<String> jvmOptions, Duration timeout) {
        this.count = count;
        this.jvmOptions = jvmOptions;
        this.timeout = timeout;
    }

    /** Returns this many ranks on this machine. */
    public static Ranks of(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A launch has at least one rank: " + count);
        }
        return new Ranks(count, List.of(), Duration.ofSeconds(30));
    }

    /** Chooses the binding. */
    public Ranks binding(String name) {
        return jvmOption("-D" + Mpi.BINDING_PROPERTY + "=" + name);
    }

    /** Adds an option for the ranks' JVMs. */
    public Ranks jvmOption(String option) {
        return new Ranks(
                count, Stream.concat(jvmOptions.stream(), Stream.of(option)).toList(), timeout);
    }

    /** Sets how long one test may take before it counts as deadlocked: 30 s by default. */
    public Ranks timeout(Duration limit) {
        return new Ranks(count, jvmOptions, limit);
    }

    /** Checks a primitive: data arrives, also above the eager limit, in segments and with gaps, and nothing leaks. */
    public Stream<DynamicTest> checkPrimitive(Class<? extends TransferPrimitive> primitive) {
        return checkPrimitives(primitive.getName());
    }

    /** Checks primitives, each given by its class's name or by its label in the {@link Catalog}. */
    public Stream<DynamicTest> checkPrimitives(String... primitives) {
        return run(BlockChecks.Primitives.class, primitives);
    }

    /**
     * Checks a collective on all these ranks: each holds what its flow says, also above the eager limit, and nothing
     * leaks.
     */
    public Stream<DynamicTest> checkCollective(Class<? extends CollectivePrimitive> collective) {
        return checkCollectives(collective.getName());
    }

    /** Checks collectives, each given by its class's name or by its label. */
    public Stream<DynamicTest> checkCollectives(String... collectives) {
        return run(BlockChecks.Collectives.class, collectives);
    }

    /** Checks a datatype: its data arrives and its gaps stay, two-sided and one-sided, and nothing leaks. */
    public Stream<DynamicTest> checkDatatype(Class<? extends DatatypeFactory> datatype) {
        return checkDatatypes(datatype.getName());
    }

    /** Checks datatypes, each given by its class's name or by its label. */
    public Stream<DynamicTest> checkDatatypes(String... datatypes) {
        return run(BlockChecks.Datatypes.class, datatypes);
    }

    /** Checks a sink: it takes several benchmarks, every kind of row, and a failed and an unsupported benchmark. */
    public Stream<DynamicTest> checkSink(Class<? extends ResultSink> sink) {
        return checkSinks(sink.getName());
    }

    /** Checks sinks, each given by its class's name or by its label. */
    public Stream<DynamicTest> checkSinks(String... sinks) {
        return run(BlockChecks.Sinks.class, sinks);
    }

    /**
     * Checks a communicator that links two of these ranks: it has a first and a second, carries data, and leaks
     * nothing.
     */
    public Stream<DynamicTest> checkCommunicator(Class<? extends CommunicatorFactory> communicator) {
        return checkCommunicators(communicator.getName());
    }

    /** Checks communicators, each given by its class's name or by its label. */
    public Stream<DynamicTest> checkCommunicators(String... communicators) {
        return run(BlockChecks.Communicators.class, communicators);
    }

    /** Runs tests of your own. The ranks start when the first test runs. */
    public Stream<DynamicTest> run(Class<? extends RankTests> tests, String... arguments) {
        List<RankTests.Case> cases = BlockChecks.instantiate(tests).cases(List.of(arguments));
        List<String> words =
                Stream.concat(Stream.of(tests.getName()), Stream.of(arguments)).toList();
        CaseRunner runner = new CaseRunner(count, jvmOptions, timeout, words, cases.size());
        return IntStream.range(0, cases.size())
                .mapToObj(index -> DynamicTest.dynamicTest(cases.get(index).name(), () -> {
                    Optional<String> failure = runner.failureOf(index);
                    if (failure.isPresent()) {
                        throw new AssertionError(failure.get());
                    }
                }));
    }
}
