package org.latencysuite.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** What every building block has to pass. */
final class BlockChecks {
    /** Well above every MPI's eager limit, so that a send waits for its receive. */
    private static final long LARGE = 300_000;

    private BlockChecks() {}

    static <T> T instantiate(Class<T> type) {
        try {
            var constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type.getName() + " needs a working constructor without parameters.", e);
        }
    }

    private static <T extends BuildingBlock<T>> T block(Class<T> kind, String classOrLabel) {
        try {
            return instantiate(Class.forName(classOrLabel).asSubclass(kind));
        } catch (ClassNotFoundException notAClass) {
            return Catalog.find(kind, classOrLabel);
        }
    }

    /** The numbers don't matter here, so it spends no time on them. */
    private static Benchmark quick(TransferPrimitive primitive) {
        return Benchmark.of(primitive).samples(3).rounds(3).warmUpLimit(Duration.ofMillis(1));
    }

    private static RankTests.Case measures(String name, Benchmark benchmark) {
        return new RankTests.Case(
                name,
                mpi -> benchmark
                        .run(mpi)
                        .ifPresent(result -> assertThat(result.rows()).isNotEmpty()));
    }

    /** A datatype that every primitive takes, arithmetic ones too. */
    private record Ints(boolean gaps) implements DatatypeFactory {
        @Override
        public String name() {
            return gaps ? "ints with gaps" : "int";
        }

        @Override
        public Datatype create(Mpi mpi) {
            return gaps ? mpi.datatype(Basic.INT).vector(3, 2, 5).commit() : mpi.datatype(Basic.INT);
        }
    }

    static final class Primitives implements RankTests {
        @Override
        public List<Case> cases(List<String> arguments) {
            List<Case> cases = new ArrayList<>();
            for (String argument : arguments) {
                TransferPrimitive primitive = block(TransferPrimitive.class, argument);
                Benchmark batched = quick(primitive).datatype(new Ints(false));
                Benchmark verified = batched.verify(true).sizes(Sizes.bytes(100, LARGE));
                String name = primitive.label();
                cases.add(measures(name + " delivers its data in every round", verified.sizes(Sizes.bytes(4, 1000))));
                if (!primitive.singleElement()) {
                    cases.add(measures(
                            name + " doesn't deadlock above the eager limit", batched.sizes(Sizes.bytes(LARGE))));
                    cases.add(measures(name + " sends every segment", verified.segments(3)));
                    cases.add(measures(name + " takes empty messages", verified.sizes(Sizes.bytes(0))));
                    cases.add(measures(name + " leaves gaps alone", verified.datatype(new Ints(true))));
                }
                cases.add(measures(name + " allows computing between its halves", verified.overlap(true)));
            }
            return cases;
        }
    }

    static final class Collectives implements RankTests {
        @Override
        public List<Case> cases(List<String> arguments) {
            List<Case> cases = new ArrayList<>();
            for (String argument : arguments) {
                CollectivePrimitive collective = block(CollectivePrimitive.class, argument);
                Benchmark batched = quick(Transfers.sendRecv())
                        .primitive(collective)
                        .datatype(new Ints(false))
                        .sizes(Sizes.bytes(100, LARGE));
                Benchmark verified = batched.verify(true);
                String name = collective.label();
                cases.add(measures(
                        name + " delivers its data in every round, also none",
                        verified.sizes(Sizes.bytes(0, 4, 1000))));
                cases.add(measures(name + " doesn't deadlock above the eager limit", batched));
                if (collective.reduction().isEmpty()) {
                    cases.add(measures(name + " leaves gaps alone", verified.datatype(new Ints(true))));
                }
                cases.add(measures(name + " allows computing between its halves", verified.overlap(true)));
            }
            return cases;
        }
    }

    static final class Datatypes implements RankTests {
        @Override
        public List<Case> cases(List<String> arguments) {
            List<Case> cases = new ArrayList<>();
            for (String argument : arguments) {
                DatatypeFactory datatype = block(DatatypeFactory.class, argument);
                Benchmark sent = quick(Transfers.sendRecv())
                        .datatype(datatype)
                        .verify(true)
                        .sizes(Sizes.bytes(0, 1, LARGE));
                String name = datatype.label();
                cases.add(measures(name + " arrives, below and above the eager limit", sent));
                cases.add(measures(
                        name + " arrives in segments",
                        sent.sizes(Sizes.counts(4)).segments(3)));
                cases.add(measures(name + " arrives through a window", sent.primitive(Transfers.putWinFence())));
            }
            return cases;
        }
    }

    static final class Communicators implements RankTests {
        @Override
        public List<Case> cases(List<String> arguments) {
            List<Case> cases = new ArrayList<>();
            for (String argument : arguments) {
                CommunicatorFactory communicator = block(CommunicatorFactory.class, argument);
                Benchmark sent = quick(Transfers.sendRecv())
                        .communicator(communicator)
                        .verify(true)
                        .sizes(Sizes.bytes(8, LARGE));
                String name = communicator.label();
                cases.add(new Case(
                        name + " links two ranks, and exactly one of them is first",
                        mpi -> linksTwo(mpi, communicator)));
                cases.add(measures(name + " carries messages, when it is opened again", sent));
                cases.add(measures(name + " carries a window", sent.primitive(Transfers.putWinFence())));
            }
            return cases;
        }

        private static void linksTwo(Mpi mpi, CommunicatorFactory communicator) {
            try (Link link = communicator.open(mpi)) {
                for (boolean first : List.of(true, false)) {
                    int rank = link.measures() && link.first() == first
                            ? mpi.world().rank()
                            : -1;
                    long highest = mpi.world().max(rank);
                    assertThat(highest)
                            .as("the %s rank", first ? "first" : "second")
                            .isNotNegative();
                    assertThat(mpi.world().max(rank == highest ? -1 : rank))
                            .as("another rank in that role")
                            .isNegative();
                }
            }
        }
    }

    static final class Sinks implements RankTests {
        @Override
        public List<Case> cases(List<String> arguments) {
            List<Case> cases = new ArrayList<>();
            for (String argument : arguments) {
                ResultSink sink = block(ResultSink.class, argument);
                Benchmark plain = quick(Transfers.sendRecv())
                        .sizes(Sizes.bytes(0, 8))
                        .description("a \"text\",\nin two lines")
                        .sink(sink);
                List<Benchmark> varied = List.of(
                        plain,
                        plain.samples(1),
                        plain.overlap(true).tail(true),
                        plain.primitive(Transfers.fetchAndOp()).datatype(new Ints(false)));
                cases.add(new Case(
                        sink.label() + " takes every kind of row",
                        mpi -> assertThat(Benchmark.runAll(mpi, varied))
                                .hasSize(mpi.world().rank() < 2 ? varied.size() : 0)));
                cases.add(new Case(
                        sink.label() + " takes a benchmark that didn't run", mpi -> unsupported(mpi, plain, sink)));
            }
            return cases;
        }

        /** A run hides what a sink throws while another failure is on its way, so this calls the sink itself. */
        private static void unsupported(Mpi mpi, Benchmark plain, ResultSink sink) throws IOException {
            Optional<Result> result = plain.run(mpi);
            if (mpi.world().rank() == 0) {
                try (ResultSink.Output output = sink.open(mpi)) {
                    for (Outcome.Status status : List.of(Outcome.Status.UNSUPPORTED, Outcome.Status.FAILED)) {
                        output.begin(result.orElseThrow().description());
                        output.end(new Outcome(status, "a test"));
                    }
                }
            }
        }
    }
}
