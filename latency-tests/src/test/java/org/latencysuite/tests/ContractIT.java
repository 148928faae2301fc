package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Format;
import org.latencysuite.io.Formats;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** What the vocabulary promises, on every binding and MPI. */
@Tag("every-mpi")
final class ContractIT extends OnEachBinding {
    @Override
    public List<Case> cases(List<String> arguments) {
        return List.of(
                new Case("MPI says who and where it is", ContractIT::identity),
                new Case("a part starts at its displacement", ContractIT::displacement),
                new Case("datatypes have the suite's sizes and extents", ContractIT::shapes),
                new Case("a struct follows its memory layout", ContractIT::struct),
                new Case("packing takes a subarray in C order", ContractIT::packing),
                new Case("an error is an exception that names the call", ContractIT::errors),
                new Case("a second start is refused, and attaching isn't", ContractIT::attaching),
                new Case("a link serves several benchmarks, in each of its forms", ContractIT::links),
                new Case("buffers are separate and page-aligned", ContractIT::buffers),
                new Case("MPI-IO writes each format", ContractIT::files));
    }

    private static void identity(Mpi mpi) {
        assertThat(mpi.binding()).isEqualTo(System.getProperty(Mpi.BINDING_PROPERTY));
        assertThat(mpi.library())
                .containsAnyOf("Open MPI", "MPICH", "MVAPICH", "Intel")
                .doesNotContain("\n");
        assertThat(mpi.library().contains("standard ABI"))
                .isEqualTo(System.getProperty("latency.mpi.library", "").contains("abi"));
        assertThat(mpi.host()).isNotBlank();
        assertThat(mpi.parent()).isEmpty();
        assertThat(mpi.world().size()).isEqualTo(2);
        assertThat(mpi.world().max(10L * mpi.world().rank())).isEqualTo(10);
        assertThat(mpi.comm(mpi.self().handle()).size()).isEqualTo(1);
        assertThat(mpi.datatype(mpi.datatype(Basic.DOUBLE).handle()).shape().size())
                .isEqualTo(8);
    }

    private static void displacement(Mpi mpi) {
        int rank = mpi.world().rank();
        MemorySegment ints = Arena.ofAuto().allocateFrom(JAVA_INT, 1, 10 + rank, 20 + rank, 0, 0, 0);
        Requests requests = mpi.requests(3);
        mpi.world().irecv(mpi.part(ints, 16, 2, mpi.datatype(Basic.INT)), 1 - rank, 3, requests);
        mpi.world().isend(mpi.part(ints, 4, 2, mpi.datatype(Basic.INT)), 1 - rank, 3, requests);
        requests.await();
        assertThat(ints.toArray(JAVA_INT)).containsExactly(1, 10 + rank, 20 + rank, 0, 11 - rank, 21 - rank);
    }

    private static void shapes(Mpi mpi) {
        Map<String, List<Long>> table = Map.of(
                "byte",
                List.of(1L, 1L),
                "int",
                List.of(4L, 4L),
                "float",
                List.of(4L, 4L),
                "double",
                List.of(8L, 8L),
                "twocontint",
                List.of(8L, 8L),
                "twovecint_nogap",
                List.of(8L, 8L),
                "twovecint_twointgap",
                List.of(8L, 16L),
                "92elements",
                List.of(11_956L, 11_960L),
                "hpl_types:4:8:2",
                List.of(256L, 304L),
                "subarray:double:4x5x6:4x5x1:0x0x1",
                List.of(160L, 960L));
        table.forEach((label, expected) -> {
            try (Datatype type = Catalog.find(DatatypeFactory.class, label).create(mpi)) {
                assertThat(List.of(type.shape().size(), type.shape().extent()))
                        .as(label)
                        .isEqualTo(expected);
            }
        });
    }

    private static void struct(Mpi mpi) {
        MemoryLayout point = MemoryLayout.structLayout(
                JAVA_SHORT, MemoryLayout.paddingLayout(6), MemoryLayout.sequenceLayout(3, JAVA_DOUBLE));
        DatatypeFactory particle = Datatypes.struct(
                "particle",
                MemoryLayout.structLayout(
                        MemoryLayout.sequenceLayout(2, point), JAVA_INT, MemoryLayout.paddingLayout(4)));
        try (Datatype type = particle.create(mpi)) {
            assertThat(type.shape()).isEqualTo(new Datatype.Shape(56, 0, 72, 0, 68));
        }
        assertThat(quick(Transfers.sendRecv())
                        .datatype(particle)
                        .sizes(Sizes.counts(3))
                        .run(mpi)
                        .orElseThrow()
                        .row(168)
                        .rounds())
                .isEqualTo(2);
    }

    private static void packing(Mpi mpi) {
        MemorySegment array =
                Arena.ofAuto().allocateFrom(JAVA_INT, IntStream.range(0, 12).toArray());
        MemorySegment packed = Arena.ofAuto().allocate(JAVA_INT, 4);
        try (Datatype box = Datatypes.subarray(Basic.INT, new int[] {3, 4}, new int[] {2, 2}, new int[] {1, 1})
                .create(mpi)) {
            mpi.self().pack(mpi.part(array, 0, 1, box), packed);
        }
        assertThat(packed.toArray(JAVA_INT)).containsExactly(5, 6, 9, 10);
    }

    private static void errors(Mpi mpi) {
        try (Comm comm = mpi.world().dup(Map.of())) {
            Part part = mpi.part(Arena.ofAuto().allocate(1), 0, 1, mpi.datatype(Basic.BYTE));
            assertThatThrownBy(() -> comm.send(part, 77, 0))
                    .isInstanceOf(MpiException.class)
                    .hasMessageStartingWith("MPI_Send failed: ")
                    .hasMessageFindingMatch("(?i)rank");
        }
    }

    private static void attaching(Mpi mpi) {
        assertThatThrownBy(Mpi::start).hasMessageContaining("Mpi.attach()");
        try (Mpi attached = Mpi.attach()) {
            assertThat(attached.attached()).isTrue();
        }
        assertThat(mpi.world().max(1)).isEqualTo(1);
    }

    private static void links(Mpi mpi) {
        int rank = mpi.world().rank();
        try (Comm inter = mpi.world().interWith(1 - rank, 5)) {
            List<Supplier<Link>> forms = List.of(
                    () -> Link.between(mpi.world(), 1, 0),
                    () -> Link.direct(mpi.world(), 1 - rank, rank == 1),
                    () -> Link.across(inter, rank == 1),
                    () -> Link.direct(inter, 0, rank == 1));
            for (Supplier<Link> form : forms) {
                try (Link link = form.get()) {
                    assertThat(link.first()).isEqualTo(rank == 1);
                    for (TransferPrimitive primitive : List.of(Transfers.sendRecv(), Transfers.putStartPost())) {
                        assertThat(quick(primitive)
                                        .sizes(Sizes.bytes(8))
                                        .run(link)
                                        .orElseThrow()
                                        .rows())
                                .hasSize(1);
                    }
                }
            }
        }
    }

    private static void buffers(Mpi mpi) {
        List<Channel> seen = new ArrayList<>();
        TransferPrimitive looking = new TransferPrimitive() {
            @Override
            public String name() {
                return "looking";
            }

            @Override
            public Pattern pattern() {
                return Pattern.PING_PONG;
            }

            @Override
            public Transfer open(Channel channel) {
                seen.add(channel);
                assertThat(List.of(channel.sendBuffer(), channel.receiveBuffer()))
                        .allMatch(memory -> memory.address() % 4096 == 0);
                assertThat(channel.sendBuffer().asOverlappingSlice(channel.receiveBuffer()))
                        .isEmpty();
                assertThat(channel.hints()).isEqualTo(Map.of("no_locks", "true"));
                return Transfers.putWinFence().open(channel);
            }
        };
        Benchmark benchmark =
                quick(looking).sizes(Sizes.bytes(100)).hint("no_locks", "true").hint("lat_info_numseg", "2");
        assertThat(Benchmark.runAll(mpi, List.of(benchmark, benchmark.allocMem(true))))
                .extracting(result -> result.description().settings().get("segments"))
                .containsExactly("2", "2");
        assertThat(seen).hasSize(2);
    }

    private static void files(Mpi mpi) throws IOException {
        for (Format format : Formats.all()) {
            Path file = Files.createTempFile("latency-test", null);
            try {
                Benchmark benchmark =
                        quick(Transfers.sendRecv()).sizes(Sizes.bytes(1, 2)).sink(Sinks.mpiIo(file, format));
                benchmark.run(mpi);
                benchmark.run(mpi);
                if (mpi.world().rank() == 0) {
                    assertThat(ResultFiles.read(file)).hasSize(2).allMatch(Curve::whole);
                }
            } finally {
                Files.delete(file);
            }
        }
    }
}
