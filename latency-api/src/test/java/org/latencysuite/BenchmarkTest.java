package org.latencysuite;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.testing.InMemoryMpi;
import org.latencysuite.testing.PingPong;

/** Whole runs, in each arrangement of ranks, on the in-memory MPI. */
class BenchmarkTest {
    private final Recorder sink = new Recorder();

    /** The ways to run a list of benchmarks on four ranks. */
    enum Way {
        IN_TURN(1, Benchmark::runAll),
        INTERLEAVED(1, Benchmark::interleave),
        PAIRS(2, (mpi, benchmarks) -> ManyPairs.inStep(mpi, 2, benchmarks)),
        ALL_PAIRS(6, ManyPairs::all);

        final int pairs;

        @SuppressWarnings("ImmutableEnumChecker") // They have no state.
        final BiConsumer<Mpi, List<Benchmark>> run;

        Way(int pairs, BiConsumer<Mpi, List<Benchmark>> run) {
            this.pairs = pairs;
            this.run = run;
        }
    }

    /** Keeps what it is given, and how many rows it was told to be waiting. */
    private static final class Recorder implements ResultSink, ResultSink.Output {
        final List<Result> results = new CopyOnWriteArrayList<>();
        private final List<Row> rows = new ArrayList<>();
        private Description description;
        final List<Integer> waitingRows = new CopyOnWriteArrayList<>();

        @Override
        public String name() {
            return "recorder";
        }

        @Override
        public Output open(Mpi mpi) {
            return this;
        }

        @Override
        public void begin(Description next) {
            assertThat(description).as("the benchmark before has ended").isNull();
            description = next;
        }

        @Override
        public void row(Row row) {
            rows.add(row);
        }

        @Override
        public void waiting(List<Result> later) {
            waitingRows.add(
                    later.stream().mapToInt(result -> result.rows().size()).sum());
        }

        @Override
        public void end(Outcome outcome) {
            results.add(new Result(description, rows, outcome));
            description = null;
            rows.clear();
        }
    }

    private static List<BenchmarkException> failures(Way way, IntFunction<List<Benchmark>> ofRank) {
        List<BenchmarkException> failures = InMemoryMpi.run(
                4,
                mpi -> catchThrowableOfType(
                        BenchmarkException.class, () -> way.run.accept(mpi, ofRank.apply(mpi.rank()))));
        assertThat(failures).doesNotContainNull().allMatch(BenchmarkException::agreed);
        assertThat(failures.stream().map(Throwable::getMessage).distinct()).hasSize(1);
        return failures;
    }

    private static List<Result> firstPass(List<Result> results) {
        return results.stream()
                .filter(result -> !List.of(Arrangement.PAIRS_SUM, Arrangement.ALL_PAIRS_AGAIN)
                        .contains(Facts.ARRANGEMENT.in(result.description().settings())))
                .toList();
    }

    @Test
    void bothRanksGetTheSameResultAsTheSinkAndThoseThatSitOutGetNone() {
        List<Optional<Result>> results = InMemoryMpi.run(
                3,
                PingPong.plain()
                        .quick()
                        .overlap(true)
                        .tail(true)
                        .timePerSize(Duration.ofMillis(1))
                        .sink(sink)::run);
        assertThat(results)
                .containsExactly(
                        Optional.of(sink.results.getFirst()), Optional.of(sink.results.getFirst()), Optional.empty());
        assertThat(sink.results.getFirst().rows())
                .hasSize(2)
                .allMatch(row -> row.overlap().isPresent() && row.tail().isPresent());
        assertThat(sink.results.getFirst().description().control()).isPresent();
    }

    @Test
    void everythingThatAResultSaysIsDeclared() {
        Result result =
                InMemoryMpi.run(2, PingPong.plain().quick()::run).getFirst().orElseThrow();
        assertThat(result.description().facts().keySet())
                .allSatisfy(name -> assertThat(Facts.named(name)).as(name).isPresent());
    }

    @ParameterizedTest
    @EnumSource
    void anUnsupportedBenchmarkLetsTheRestGoOnAndTheirResultsAreKept(Way way) {
        Benchmark plain = PingPong.plain().quick().sink(sink);
        BenchmarkException failure = failures(
                        way, _ -> List.of(plain.primitive(PingPong.unsupported()), plain, plain.segments(2)))
                .getFirst();
        assertThat(failure)
                .hasMessageContainingAll(
                        "1 of 3 benchmarks did not run", "refusing of byte is unsupported", "it won't.");
        assertThat(firstPass(failure.results()))
                .hasSize(2 * way.pairs)
                .allMatch(result -> result.rows().size() == 2);
        assertThat(sink.results.getFirst().outcome().status()).isEqualTo(Outcome.Status.UNSUPPORTED);
        assertThat(sink.results)
                .filteredOn(result -> result.outcome().status() == Outcome.Status.ENDED)
                .isEqualTo(failure.results());
    }

    @ParameterizedTest
    @EnumSource
    void aMismatchOfSettingsIsNamedAsOne(Way way) {
        Benchmark plain = PingPong.plain().quick();
        assertThat(failures(way, rank -> List.of(plain, plain.tail(rank == 1))).getFirst())
                .hasMessageContaining("different settings: tail is ");
        assertThat(failures(way, rank -> Collections.nCopies(rank == 3 ? 3 : 2, plain))
                        .getFirst())
                .hasMessageContainingAll("different settings", "on rank 3");
    }

    @Test
    void ranksThatRunInDifferentWaysSaySo() {
        List<Benchmark> two = Collections.nCopies(2, PingPong.plain().quick());
        assertThat(InMemoryMpi.run(
                        4,
                        mpi -> catchThrowableOfType(
                                BenchmarkException.class,
                                () -> (mpi.rank() == 2 ? Way.ALL_PAIRS : Way.PAIRS).run.accept(mpi, two))))
                .allSatisfy(failure -> assertThat(failure)
                        .hasMessageContaining("is '2 pairs' on the first and 'all pairs' on rank 2"));
    }

    @ParameterizedTest
    @EnumSource
    void wrongDataEndsTheRunOnEveryRankAndKeepsWhatCameBefore(Way way) {
        Benchmark plain = PingPong.plain().quick().sink(sink);
        Benchmark corrupting = plain.primitive(PingPong.doing("corrupting", (channel, message) -> {
            if (message.bytes() == 64 && ((InMemoryMpi) channel.comm().mpi()).rank() == 1) {
                message.sendMemory()
                        .set(JAVA_BYTE, 63, (byte) ~message.sendMemory().get(JAVA_BYTE, 63));
            }
        }));
        BenchmarkException failure =
                failures(way, _ -> List.of(plain, corrupting, plain)).getFirst();
        assertThat(failure).hasMessageContainingAll("at 64 bytes", "offset 63");
        assertThat(firstPass(failure.results()))
                .filteredOn(result -> result.description().subject().primitive().equals("plain"))
                .hasSize(way == Way.INTERLEAVED ? 0 : way.pairs);
        assertThat(sink.results).anyMatch(result -> result.outcome().status() == Outcome.Status.FAILED);
    }

    @ParameterizedTest
    @EnumSource(names = {"INTERLEAVED", "PAIRS"})
    void rowsThatWaitForTheirTurnAreShownToTheSinkWhenTheirGroupEnds(Way way) {
        // With so much time for each, every size is a group of its own.
        Benchmark benchmark = Benchmark.of(PingPong.plain())
                .sizes(Sizes.bytes(1, 2, 3))
                .precision(100)
                .timePerSize(Duration.ofSeconds(2))
                .warmUpLimit(Duration.ofNanos(1))
                .sink(sink);
        InMemoryMpi.run(4, mpi -> {
            way.run.accept(mpi, Collections.nCopies(way == Way.PAIRS ? 1 : 2, benchmark));
            return 0;
        });
        assertThat(sink.waitingRows).containsSubsequence(1, 2);
        assertThat(sink.results).allMatch(result -> result.rows().size() == 3);
    }

    @Test
    void aSinkThatBreaksEndsTheRunAndCostsTheOthersNoRow() {
        ResultSink breaking = new ResultSink() {
            @Override
            public String name() {
                return "breaking";
            }

            @Override
            public Output open(Mpi mpi) {
                return new Output() {
                    @Override
                    public void begin(Description description) {}

                    @Override
                    public void row(Row row) throws IOException {
                        throw new IOException("the database is gone");
                    }

                    @Override
                    public void end(Outcome outcome) {}
                };
            }
        };
        Benchmark benchmark = PingPong.plain().quick().sink(breaking).sink(sink);
        assertThat(failures(Way.PAIRS, _ -> List.of(benchmark, benchmark)).getFirst())
                .hasMessageContaining("the database is gone");
        assertThat(sink.results).hasSize(3).allMatch(result -> result.rows().size() == 2);
    }

    @Test
    void aThrowInARoundBreaksTheLinkOnThatRank() {
        Benchmark throwing = PingPong.doing("throwing", (_, _) -> {
                    throw new IllegalStateException("it broke");
                })
                .quick();
        assertThat(InMemoryMpi.run(
                        2,
                        mpi -> !catchThrowableOfType(BenchmarkException.class, () -> throwing.run(mpi))
                                        .agreed()
                                && mpi.wasAbandoned()))
                .containsOnly(true);
    }

    /** Returns where the first rank's 64 bytes lay in each of its last 20 rounds, and what the first of them was. */
    private static List<Map.Entry<MemorySegment, Byte>> lastRounds(BufferUse use) {
        List<Map.Entry<MemorySegment, Byte>> seen = new ArrayList<>();
        PingPong looking = PingPong.doing("looking", (channel, message) -> {
            if (channel.first() && message.bytes() == 64) {
                seen.add(Map.entry(message.sendMemory(), message.sendMemory().get(JAVA_BYTE, 0)));
            }
        });
        InMemoryMpi.run(
                2, looking.quick().sizes(Sizes.bytes(64)).samples(1).rounds(20).buffers(use)::run);
        return seen.subList(seen.size() - 20, seen.size());
    }

    @Test
    void buffersAreUsedAsTheirNamesSay() {
        List<Map.Entry<MemorySegment, Byte>> reused = lastRounds(BufferUse.REUSED);
        assertThat(Set.copyOf(reused)).hasSize(1);

        List<Map.Entry<MemorySegment, Byte>> rewritten = lastRounds(BufferUse.REWRITTEN);
        assertThat(rewritten.stream().map(round -> round.getKey().address()).distinct())
                .hasSize(1);
        for (int i = 1; i < rewritten.size(); i++) {
            assertThat(rewritten.get(i).getValue())
                    .isNotEqualTo(rewritten.get(i - 1).getValue());
        }

        List<Map.Entry<MemorySegment, Byte>> rotating = lastRounds(BufferUse.ROTATING);
        assertThat(rotating.stream().map(round -> round.getKey().address() / 4096))
                .doesNotHaveDuplicates();
        assertThat(rotating.stream().map(round -> round.getKey().scope()).distinct())
                .hasSize(1);

        List<Map.Entry<MemorySegment, Byte>> fresh = lastRounds(BufferUse.FRESH);
        assertThat(fresh.stream().map(round -> round.getKey().scope())).doesNotHaveDuplicates();
        assertThat(fresh)
                .noneMatch(
                        round -> round.getValue() == 0 || round.getKey().scope().isAlive());
    }
}
