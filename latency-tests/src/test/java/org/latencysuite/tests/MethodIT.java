package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.comms.Communicators;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.tests.Faults.Faulty;
import org.latencysuite.tests.Faults.Kind;
import org.latencysuite.transfers.Transfers;

/** That readings mean what they say, and that wrong data never gets one. */
final class MethodIT extends OnEachBinding {
    private static final double DELAY = Faults.DELAY_MICROSECONDS;

    @Override
    public List<Case> cases(List<String> arguments) {
        List<Case> cases = new ArrayList<>();
        for (TransferPrimitive primitive : builtIn()) {
            cases.add(new Case(
                    primitive.name() + " has a corrupted byte and a written gap caught",
                    mpi -> corruption(mpi, primitive)));
        }
        cases.addAll(List.of(
                new Case("a skipped transfer is caught before any number is written", MethodIT::skipping),
                new Case("a known delay reads that much more, in each pattern", MethodIT::delay),
                new Case("stepped timing keeps verification out of the clock", MethodIT::stepping),
                new Case("a variant ties with itself, and loses by its delay", MethodIT::ranking),
                new Case("a user's packing is inside the clock four times, and verified", MethodIT::packing),
                new Case("overlap reports its three times", MethodIT::overlap),
                new Case(
                        "an empty passive operation is not given as a latency",
                        mpi -> assertThat(quick(Transfers.putFlush())
                                        .sizes(Sizes.bytes(8))
                                        .run(mpi)
                                        .orElseThrow()
                                        .description()
                                        .zeroBytes())
                                .isEmpty()),
                new Case("a fifth of the time being slow spoils no row", MethodIT::bursts),
                new Case("tails are in order", MethodIT::tails),
                new Case("segments send every element, and say what they leave out", MethodIT::segments),
                new Case("different settings are an error on both ranks", MethodIT::mismatch),
                new Case("what can't be expressed is refused with the limit", MethodIT::limits)));
        return cases;
    }

    private static void corruption(Mpi mpi, TransferPrimitive primitive) {
        int rank = primitive.receives(false) ? 1 : 0;
        long bytes = primitive.singleElement() ? 4 : 400;
        Benchmark corrupt = quick(new Faulty(primitive, Kind.CORRUPT, 1, rank))
                .datatype(Datatypes.ints())
                .sizes(Sizes.bytes(400));
        failsOnEveryRank(mpi, corrupt, "at " + bytes + " bytes", "on rank " + rank, "offset " + (bytes - 4));
        if (primitive.name().equals("get_accumulate")) {
            return; // Open MPI 4 gets its derived datatypes wrong with no help. MatrixIT has them on the others.
        }
        for (DatatypeFactory gapped :
                List.of(Datatypes.twoVecIntTwoIntGap(), Datatypes.hpl(4, 8, 2), Datatypes.ninetyTwoElements())) {
            boolean adds = primitive.name().equals("accumulate");
            if (!primitive.singleElement() && !(adds && gapped.name().equals("92elements"))) {
                failsOnEveryRank(
                        mpi,
                        corrupt.primitive(new Faulty(primitive, Kind.GAP, 1, rank))
                                .datatype(gapped),
                        adds ? "is wrong" : "a gap");
            }
        }
    }

    private static void skipping(Mpi mpi) throws IOException {
        Path file = Files.createTempFile("latency-test", null);
        try {
            Benchmark skips = quick(new Faulty(Transfers.sendRecv(), Kind.SKIP, 0, -1))
                    .sizes(Sizes.bytes(64))
                    .sink(Sinks.file(file));
            failsOnEveryRank(mpi, skips, "at 64 bytes", "on rank 0", "nothing arrived at offset 0");
            assertThat(file).isEmptyFile();
        } finally {
            Files.delete(file);
        }
    }

    /** Returns how much longer the second reads than the first. They are interleaved, so the machine's mood cancels. */
    private static double added(Mpi mpi, Benchmark plain, Benchmark slower) {
        List<Result> both = Benchmark.interleave(mpi, List.of(plain, slower));
        return both.get(1).rows().getFirst().time().median()
                - both.get(0).rows().getFirst().time().median();
    }

    private static Benchmark small(TransferPrimitive primitive) {
        return Benchmark.of(primitive).sizes(Sizes.bytes(8)).warmUpLimit(Duration.ofMillis(300));
    }

    private static void delay(Mpi mpi) {
        Map<TransferPrimitive, Double> shares = new LinkedHashMap<>();
        shares.put(Transfers.sendRecv(), 0.5);
        shares.put(Transfers.putFlush(), 1.0);
        shares.put(Transfers.sendrecvDuplex(), 1.0);
        shares.put(Transfers.stream(4), 0.25);
        shares.forEach((primitive, share) -> assertThat(
                        added(mpi, small(primitive), small(new Faulty(primitive, Kind.DELAY, 0, 0))))
                .as(primitive.name())
                .isCloseTo(share * DELAY, withinPercentage(15)));
    }

    private static void bursts(Mpi mpi) {
        Benchmark bursting = small(new Faulty(Transfers.sendRecv(), Kind.BURST, 0, -1));
        List<Row> rows = new ArrayList<>();
        for (String sizes : List.of("8", "1:256", "1:256", "1:256", "1:256", "1:256")) {
            rows.addAll(
                    bursting.sizes(Sizes.parse(sizes)).run(mpi).orElseThrow().rows());
        }
        assertThat(rows).allMatch(row -> row.time().median() < DELAY / 4);
        assertThat(rows).as("the bursts were met").anyMatch(row -> row.time().maximum() > DELAY / 2);
    }

    private static void stepping(Mpi mpi) {
        // Two doubles 8 MB apart: writing and checking the buffers takes a thousand times as long as the message.
        Benchmark sparse = small(Transfers.sendRecv())
                .datatype(Datatypes.vector(Basic.DOUBLE, 2, 1, 1 << 20))
                .samples(11)
                .rounds(1)
                .verify(true);
        assertThat(added(mpi, sparse.verify(false), sparse)).isLessThan(DELAY);
        assertThat(sparse.run(mpi).orElseThrow().description().settings()).containsEntry("timing", "stepped");
    }

    private static void ranking(Mpi mpi) {
        Benchmark delayed = small(new Faulty(Transfers.sendRecv(), Kind.DELAY, 0, 0));
        Benchmark twice = small(new Faulty(new Faulty(Transfers.sendRecv(), Kind.DELAY, 0, 0), Kind.DELAY, 0, 0));
        Ranking.Standings standings = Ranking.of(Benchmark.interleave(mpi, List.of(delayed, delayed, twice)))
                .getFirst()
                .sizes()
                .getFirst();
        assertThat(standings.winners()).containsExactlyInAnyOrder("faulty", "faulty #2");
        Ranking.Entry best = standings.entries().getFirst();
        assertThat(standings.entries().getLast().ratio())
                .isCloseTo(1 + DELAY / 2 / best.microseconds(), withinPercentage(5));
    }

    private record EveryOther(long fromOffset) implements Packer {
        @Override
        public String name() {
            return "every other";
        }

        @Override
        public void pack(MemorySegment array, long count, MemorySegment packed) {
            for (long i = 0; i < count; i++) {
                packed.setAtIndex(JAVA_LONG, i, array.get(JAVA_LONG, fromOffset + 16 * i));
            }
            spin();
        }

        @Override
        public void unpack(MemorySegment packed, MemorySegment array, long count) {
            for (long i = 0; i < count; i++) {
                array.set(JAVA_LONG, 16 * i, packed.getAtIndex(JAVA_LONG, i));
            }
            spin();
        }

        private static void spin() {
            long until = System.nanoTime() + (long) (1000 * DELAY);
            while (System.nanoTime() < until) {
                // Stands for a slow copy.
            }
        }
    }

    private static void packing(Mpi mpi) {
        for (TransferPrimitive primitive : List.of(Transfers.sendIrecv(), Transfers.putWinFence())) {
            Benchmark gapped = small(primitive).datatype(Datatypes.twoVecIntTwoIntGap());
            assertThat(added(mpi, gapped.pack(Pack.JAVA), gapped.pack(new EveryOther(0))))
                    .isCloseTo(2 * DELAY, withinPercentage(15));
            failsOnEveryRank(mpi, gapped.pack(new EveryOther(8)), "at offset 0");
        }
    }

    private static void overlap(Mpi mpi) {
        // The partner's delay is time in which the first rank only waits, so computing should hide it.
        Row hidden = small(new Faulty(Transfers.sendIrecv(), Kind.DELAY, 0, 1))
                .overlap(true)
                .run(mpi)
                .orElseThrow()
                .row(8);
        assertThat(hidden.overlap().orElseThrow().computation().median())
                .isCloseTo(hidden.time().median(), withinPercentage(30));
        assertThat(hidden.overlap().orElseThrow().hiddenPercent()).isGreaterThan(80);
        Row busy = small(new Faulty(Transfers.sendIrecv(), Kind.DELAY, 0, 0))
                .overlap(true)
                .run(mpi)
                .orElseThrow()
                .row(8);
        assertThat(busy.overlap().orElseThrow().hiddenPercent()).isLessThan(20);
    }

    private static void tails(Mpi mpi) {
        Result result = small(new Faulty(Transfers.sendRecv(), Kind.DELAY, 0, 0))
                .tail(true)
                .run(mpi)
                .orElseThrow();
        Tail tail = result.row(8).tail().orElseThrow();
        assertThat(new double[] {DELAY / 2, tail.p50(), tail.p90(), tail.p99(), tail.p999(), tail.worst()})
                .isSorted();
        assertThat(tail.p50()).isCloseTo(result.row(8).time().median(), withinPercentage(15));
        assertThat(result.description().conditions()).containsKeys("first_exchange_us", "clock_cost_ns");
    }

    private static void segments(Mpi mpi) {
        Result result = quick(Transfers.sendRecv())
                .datatype(Datatypes.ints())
                .sizes(Sizes.bytes(4, 8, 30, 44))
                .segments(3)
                .run(mpi)
                .orElseThrow();
        assertThat(result.rows()).extracting(Row::bytes).containsExactly(28L, 44L);
        assertThat(result.description().notes()).singleElement().asString().contains("fewer than 3 elements");
    }

    private static void mismatch(Mpi mpi) {
        int rank = mpi.world().rank();
        Benchmark plain = quick(Transfers.sendRecv());
        failsOnEveryRank(
                mpi, plain.sizes(Sizes.bytes(8 + rank)), "sizes is '[8]' on the first and '[9]' on the second");
        failsOnEveryRank(mpi, plain.verify(rank == 0), "verify is");
        failsOnEveryRank(mpi, plain.tail(rank == 0), "different settings", "tail is");
        failsOnEveryRank(mpi, plain.communicator(Communicators.world(rank, 1 - rank)), "disagree");
        failsOnEveryRank(mpi, plain.datatype(Datatypes.ints(), Datatypes.floats()), "signature");
    }

    private static void limits(Mpi mpi) {
        Benchmark plain = quick(Transfers.sendRecv());
        failsOnEveryRank(mpi, plain.sizes(Sizes.parse("2G")), "limit of 2147483647");
        failsOnEveryRank(mpi, plain.primitive(Transfers.stream(64)).sizes(Sizes.parse("32M")), "limit of 1 GiB");
        failsOnEveryRank(mpi, plain.datatype(Datatypes.doubles()).sizes(Sizes.counts(Long.MAX_VALUE)), "2^63");
        Benchmark huge =
                plain.datatype(Datatypes.contiguous(Basic.DOUBLE, 1 << 20)).sizes(Sizes.parse("1000T"));
        failsOnEveryRank(
                mpi, huge, mpi.binding().equals("ffm") ? "memory available" : "ompi-java can address 2147483639");
    }
}
