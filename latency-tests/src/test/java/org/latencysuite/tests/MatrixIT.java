package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.Benchmark;
import org.latencysuite.BufferUse;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.launch.Installation;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** Every primitive with every datatype and feature, verified in every round. */
@Tag("every-mpi")
@Tag("slow")
final class MatrixIT extends OnEachBinding {
    private static final List<String> DATATYPES = List.of(
            "byte",
            "int",
            "float",
            "double",
            "twocontint",
            "twovecint_nogap",
            "twovecint_twointgap",
            "92elements",
            "hpl_types:4:8:2");
    private static final List<String> BASIC = DATATYPES.subList(0, 4);

    /** On both sides of every eager limit. */
    private static final Sizes SIZES = Sizes.bytes(800, 72_000);

    private static final DatatypeFactory FACE =
            Catalog.find(DatatypeFactory.class, "subarray:double:6x5x4:4x3x1:1x1x2");
    private static final DatatypeFactory ROW = Catalog.find(DatatypeFactory.class, "vector:double:3:4:7");

    @Override
    public List<Case> cases(List<String> arguments) {
        List<Case> cases = new ArrayList<>();
        for (TransferPrimitive primitive : builtIn()) {
            cases.add(new Case(
                    primitive.name() + " with every datatype, whole and in segments",
                    mpi -> datatypes(mpi, primitive)));
            cases.add(new Case(primitive.name() + " with every feature", mpi -> features(mpi, primitive)));
        }
        cases.add(new Case("buffers fit any lower bound and extent", MatrixIT::bounds));
        cases.add(new Case("Java packs generated datatypes in the order that MPI does", MatrixIT::typeMaps));
        return cases;
    }

    @Test
    void getAccumulateTakesDerivedDatatypes(@TempDir Path folder) throws Exception {
        Assumptions.assumeFalse(
                Shell.installation().family() == Installation.Family.OPEN_MPI_4,
                "Open MPI 4 fetches wrong values into them, in C too");
        Shell.Done done = new Shell(folder)
                .latency(
                        "run --primitive get_accumulate --datatype twocontint,twovecint_twointgap --verify --sizes 800,72000 "
                                + Shell.QUICK);
        assertThat(done.succeeded().rows()).hasSize(4);
    }

    private static void datatypes(Mpi mpi, TransferPrimitive primitive) {
        List<String> fitting = switch (primitive.name()) {
            case "accumulate", "get_accumulate" ->
                DATATYPES.stream()
                        .filter(name -> !List.of("byte", "92elements").contains(name))
                        .toList();
            case "fetch_and_op" -> List.of("int", "float", "double");
            case "compare_and_swap" -> List.of("byte", "int");
            default -> DATATYPES;
        };
        for (String name : primitive.name().equals("get_accumulate") ? BASIC : DATATYPES) {
            Benchmark benchmark = quick(primitive)
                    .samples(1)
                    .rounds(1)
                    .datatype(Catalog.find(DatatypeFactory.class, name))
                    .verify(true)
                    .sizes(SIZES);
            expect(mpi, benchmark, fitting.contains(name));
            expect(mpi, benchmark.segments(3), fitting.contains(name) && !primitive.singleElement());
        }
    }

    private static void features(Mpi mpi, TransferPrimitive primitive) {
        boolean hasWindow = primitive.name().matches("(put|get)_.*") || primitive.pattern() == Pattern.ONE_WAY;
        Benchmark plain = quick(primitive).datatype(Datatypes.ints()).sizes(Sizes.bytes(800));
        expect(mpi, plain.overlap(true).allocMem(true), true);
        expect(mpi, plain.buffers(BufferUse.REWRITTEN), true);
        expect(mpi, plain.buffers(BufferUse.ROTATING).sizes(Sizes.bytes(800, 9000)), true);
        expect(mpi, plain.buffers(BufferUse.FRESH).verify(true), !hasWindow);
        if (hasWindow) {
            expect(mpi, plain.primitive(Transfers.allocating(primitive)).verify(true), true);
        }
        if (!primitive.singleElement() && !primitive.name().equals("get_accumulate")) {
            Benchmark faces = plain.datatype(FACE, ROW)
                    .sizes(Sizes.counts(3))
                    .verify(true)
                    .segments(2);
            for (Pack pack : Pack.values()) {
                expect(mpi, faces.pack(pack), pack == Pack.NONE || primitive.allowsPacking());
                expect(mpi, faces.pack(pack).heap(true), primitive.allowsPacking());
            }
        }
    }

    private static void bounds(Mpi mpi) {
        // Lower bound, extent: data before the origin, far after it, running backwards, and interleaved.
        for (long[] bounds : new long[][] {{-5000, 40}, {9000, 40}, {0, -40}, {0, 4}}) {
            DatatypeFactory odd = new DatatypeFactory() {
                @Override
                public String name() {
                    return Arrays.toString(bounds);
                }

                @Override
                public Datatype create(Mpi session) {
                    int start = (int) bounds[0] / 4;
                    try (Datatype two =
                            session.datatype(Basic.INT).indexed(new int[] {1, 1}, new int[] {start, start + 7})) {
                        return two.resized(bounds[0], bounds[1]).commit();
                    }
                }
            };
            Benchmark benchmark = quick(Transfers.sendRecv())
                    .datatype(odd)
                    .sizes(Sizes.counts(2, 7))
                    .segments(2)
                    .verify(true);
            expect(mpi, benchmark, true);
            expect(mpi, benchmark.pack(Pack.JAVA), true);
            expect(mpi, benchmark.primitive(Transfers.getStartPost()), true);
        }
    }

    /** What one side packs in Java, the other takes as plain ints, which verification holds against MPI's order. */
    private static void typeMaps(Mpi mpi) {
        Random random = new Random(7);
        for (int blocks = 1; blocks <= 12; blocks++) {
            int spacing = 1 + random.nextInt(6);
            int[] lengths = random.ints(blocks, 1, spacing + 1).toArray();
            List<Integer> starts = new ArrayList<>(
                    IntStream.range(0, blocks).map(i -> i * spacing).boxed().toList());
            Collections.shuffle(starts, random);
            DatatypeFactory scattered = Datatypes.indexed(
                    Basic.INT, lengths, starts.stream().mapToInt(start -> start).toArray());
            DatatypeFactory dense =
                    Datatypes.contiguous(Basic.INT, IntStream.of(lengths).sum());
            Benchmark packed = quick(Transfers.sendRecv())
                    .sizes(Sizes.counts(1, 3))
                    .pack(Pack.JAVA)
                    .verify(true);
            expect(mpi, packed.datatype(scattered, dense), true);
            expect(mpi, packed.datatype(dense, scattered), true);
        }
    }

    private static void expect(Mpi mpi, Benchmark benchmark, boolean makesSense) {
        if (makesSense) {
            assertThat(benchmark.run(mpi).orElseThrow().rows())
                    .isNotEmpty()
                    .allMatch(row -> row.time().minimum() > 0);
        } else {
            failsOnEveryRank(mpi, benchmark, "is unsupported");
        }
    }
}
