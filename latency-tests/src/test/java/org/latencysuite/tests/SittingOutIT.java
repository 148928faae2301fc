package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.latencysuite.Benchmark;
import org.latencysuite.ManyPairs;
import org.latencysuite.Sizes;
import org.latencysuite.comms.Communicators;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.tests.Faults.Faulty;
import org.latencysuite.tests.Faults.Kind;
import org.latencysuite.transfers.Transfers;

/** More ranks than the two that measure. */
@Tag("slow")
final class SittingOutIT extends OnEachBinding {
    @Override
    int ranks() {
        return 4;
    }

    @Override
    public List<Case> cases(List<String> arguments) {
        return List.of(
                new Case("every primitive works between any two ranks", SittingOutIT::anyTwo),
                new Case("ranks that sit out sleep", SittingOutIT::sleeping),
                new Case("ranks that sit out hear of a failure", SittingOutIT::failure),
                new Case("an inter-communicator may have larger groups", SittingOutIT::groups),
                new Case("one file takes benchmarks that different ranks report", SittingOutIT::oneFile),
                new Case("all pairs finds the rank that is slow", SittingOutIT::survey));
    }

    private static void anyTwo(Mpi mpi) {
        try (Link link = Link.between(mpi.world(), 3, 1)) {
            for (TransferPrimitive primitive : builtIn()) {
                Optional<Result> result = quick(primitive)
                        .datatype(Datatypes.ints())
                        .sizes(Sizes.bytes(8, 70_000))
                        .run(link);
                assertThat(result.isPresent()).isEqualTo(mpi.world().rank() % 2 == 1);
                result.ifPresent(
                        found -> assertThat(found.description().first().rank()).isEqualTo(3));
            }
        }
    }

    private static void sleeping(Mpi mpi) {
        try (Link link = Link.between(mpi.world(), 0, 1)) {
            long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            long wall = System.nanoTime();
            quick(new Faulty(Transfers.sendRecv(), Kind.CRAWL, 8, 0))
                    .sizes(Sizes.bytes(8))
                    .rounds(400)
                    .run(link);
            double busy = (double) (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu)
                    / (double) (System.nanoTime() - wall);
            assertThat(link.measures() || busy < 0.1)
                    .as("busy for %f of the time", busy)
                    .isTrue();
        }
    }

    private static void failure(Mpi mpi) {
        Benchmark corrupt = quick(new Faulty(Transfers.sendRecv(), Kind.CORRUPT, 1, 2))
                .communicator(Communicators.of(mpi.world(), 1, 2));
        failsOnEveryRank(mpi, corrupt, "on rank 2");
        failsOnEveryRank(mpi, corrupt.communicator(Communicators.world(0, 4)), "needs 5 ranks");
    }

    private static void groups(Mpi mpi) {
        int rank = mpi.world().rank();
        MemorySegment text = Arena.ofAuto().allocate(8192);
        Part port = mpi.part(text, 0, 8192, mpi.datatype(Basic.BYTE));
        if (rank == 0) {
            text.setString(0, mpi.openPort());
            mpi.world().send(port, 2, 0);
        } else if (rank == 2) {
            mpi.world().recv(port, 0, 0);
        }
        Benchmark benchmark = quick(Transfers.sendRecv()).sizes(Sizes.bytes(8));
        try (Comm half = mpi.world().split(rank / 2, rank);
                Comm inter = rank < 2 ? half.accept(text.getString(0)) : half.connect(text.getString(0))) {
            try (Link link = Link.across(inter, rank >= 2)) {
                assertThat(benchmark.run(link).isPresent()).isEqualTo(rank % 2 == 0);
            }
            if (rank % 2 == 1) {
                try (Link link = Link.direct(inter, 1, rank == 1)) {
                    assertThat(benchmark.primitive(Transfers.putWinFence()).run(link))
                            .isPresent();
                }
            }
        }
    }

    private static void oneFile(Mpi mpi) throws IOException {
        Path file = Path.of(
                System.getProperty("java.io.tmpdir"),
                "latency-test-" + mpi.world().max(ProcessHandle.current().pid()));
        Benchmark benchmark = quick(Transfers.sendRecv()).sizes(Sizes.bytes(8)).sink(Sinks.file(file));
        Benchmark.runAll(mpi, List.of(benchmark, benchmark.communicator(Communicators.world(2, 3))));
        if (mpi.world().rank() == 2) {
            List<Curve> curves = ResultFiles.read(file);
            Files.delete(file);
            assertThat(curves).hasSize(2).allMatch(Curve::whole);
        }
    }

    private static void survey(Mpi mpi) {
        // A delay on every rank keeps the machine's own moods small beside the second one on rank 2.
        TransferPrimitive even = new Faulty(Transfers.sendRecv(), Kind.DELAY, 0, -1);
        Benchmark slowed = Benchmark.of(new Faulty(new Faulty(even, Kind.DELAY, 0, 2), Kind.DELAY, 0, 2))
                .sizes(Sizes.bytes(8))
                .warmUpLimit(Duration.ofMillis(100));
        Optional<Fabric> fabric = ManyPairs.all(mpi, List.of(slowed)).stream().findFirst();
        assertThat(fabric.isPresent()).isEqualTo(mpi.world().rank() == 0);
        fabric.ifPresent(found -> {
            assertThat(found.pairs()).hasSize(6);
            assertThat(found.suspects().getFirst())
                    .extracting(Fabric.Suspect::rank, Fabric.Suspect::slowPairs)
                    .containsExactly(2, 3);
            assertThat(found.alone())
                    .filteredOn(pair -> pair.row(8).time().median() > 25)
                    .hasSizeGreaterThanOrEqualTo(3);
        });
    }
}
