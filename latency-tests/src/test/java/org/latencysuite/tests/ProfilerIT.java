package org.latencysuite.tests;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** What a PMPI profiler in {@code LD_PRELOAD} sees. */
final class ProfilerIT {
    private static final int ROUNDS = 1000;

    /** Both ranks' calls in one round, together. */
    private static final Map<String, String> CALLS = new TreeMap<>(Map.ofEntries(
            Map.entry("send_recv", "Recv=2 Send=2"),
            Map.entry("sendrecv", "Sendrecv=4"),
            Map.entry("isend_recv", "Isend=2 Recv=2 Wait=2"),
            Map.entry("send_irecv", "Irecv=2 Send=2 Wait=2"),
            Map.entry("isend_irecv", "Irecv=2 Isend=2 Wait=2 Waitall=1"),
            Map.entry("ssend_recv", "Recv=2 Ssend=2"),
            Map.entry("bsend_recv", "Bsend=2 Recv=2"),
            Map.entry("rsend_recv", "Irecv=2 Rsend=2 Wait=2"),
            Map.entry("probe_recv", "Probe=2 Recv=2 Send=2"),
            Map.entry("get_accumulate", "Get_accumulate=1 Win_flush=1"),
            Map.entry("persistent", "Start=4 Wait=4"),
            Map.entry("sendrecv_duplex", "Sendrecv=2"),
            Map.entry("isend_irecv_duplex", "Irecv=2 Isend=2 Waitall=2"),
            Map.entry("stream", "Irecv=3 Isend=3 Recv=1 Send=1 Waitall=2"),
            Map.entry("stream_duplex", "Irecv=6 Isend=6 Waitall=2"),
            Map.entry("put_winfence", "Put=2 Win_fence=4"),
            Map.entry("get_winfence", "Get=2 Win_fence=4"),
            Map.entry("put_winfence_duplex", "Put=2 Win_fence=2"),
            Map.entry("get_winfence_duplex", "Get=2 Win_fence=2"),
            Map.entry("put_startpost", "Put=2 Win_complete=2 Win_post=2 Win_start=2 Win_wait=2"),
            Map.entry("get_startpost", "Get=2 Win_complete=2 Win_post=2 Win_start=2 Win_wait=2"),
            Map.entry("put_startpost_duplex", "Put=2 Win_complete=2 Win_post=2 Win_start=2 Win_wait=2"),
            Map.entry("get_startpost_duplex", "Get=2 Win_complete=2 Win_post=2 Win_start=2 Win_wait=2"),
            Map.entry("put_lock", "Put=1 Win_lock=1 Win_unlock=1"),
            Map.entry("get_lock", "Get=1 Win_lock=1 Win_unlock=1"),
            Map.entry("put_flush", "Put=1 Win_flush=1"),
            Map.entry("get_flush", "Get=1 Win_flush=1"),
            Map.entry("accumulate", "Accumulate=1 Win_flush=1"),
            Map.entry("fetch_and_op", "Fetch_and_op=1 Win_flush=1"),
            Map.entry("compare_and_swap", "Compare_and_swap=1 Win_flush=1")));

    @ParameterizedTest
    @ValueSource(strings = {"ffm", "ompi-java"})
    void eachPrimitiveMakesTheCallsOfItsNameAndNoMore(String binding, @TempDir Path folder) throws Exception {
        Shell.assumeBinding(binding);
        Shell shell = new Shell(folder);
        Shell.Done done = shell.mpirun(
                        2,
                        "env",
                        "LD_PRELOAD=" + shell.compile("profiler"),
                        Shell.JAVA,
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dlatency.binding=" + binding,
                        "-Djava.library.path=" + Shell.jarLibraryFolder(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        ProfilerIT.class.getName())
                .succeeded();
        Map<String, String> seen = new TreeMap<>();
        done.out().lines().map(line -> line.split(" ", 2)).forEach(words -> seen.put(words[0], words[1]));
        assertThat(seen.remove("others")).isEqualTo("Alloc_mem=4 File_write_at=3 Free_mem=4 Init=2 Pack=true");
        assertThat(seen.remove("leaked")).isEqualTo("0");
        assertThat(seen).isEqualTo(CALLS);
    }

    /** The ranks. They read the profiler's counters, and rank 0 prints the sums. */
    static void main() throws IOException {
        try (Mpi mpi = Mpi.start()) {
            List<String> lines = new ArrayList<>();
            for (TransferPrimitive primitive : OnEachBinding.builtIn()) {
                Benchmark benchmark = OnEachBinding.quick(primitive)
                        .datatype(Datatypes.ints())
                        .sizes(Sizes.bytes(4))
                        .samples(1)
                        .rounds(1);
                lines.add(primitive.name() + " " + perRound(mpi, benchmark, primitive));
            }
            Path file = Files.createTempFile("latency-test", null);
            Benchmark other = OnEachBinding.quick(Transfers.sendRecv())
                    .datatype(Datatypes.hpl(2, 2, 2))
                    .sizes(Sizes.counts(1));
            other.allocMem(true).pack(Pack.NONE).sink(Sinks.mpiIo(file)).run(mpi);
            other.pack(Pack.MPI).run(mpi);
            Files.delete(file);
            Map<String, Long> all = counters(mpi);
            lines.add("others "
                    + Stream.of("Alloc_mem", "File_write_at", "Free_mem", "Init")
                            .map(name -> name + "=" + all.get(name))
                            .collect(Collectors.joining(" "))
                    + " Pack=" + (all.get("Pack") > 0));
            lines.add("leaked "
                    + (all.get("Comm_dup")
                            + all.get("Comm_split")
                            - all.get("Comm_free")
                            + all.get("Win_create")
                            - all.get("Win_free")));
            if (mpi.world().rank() == 0) {
                lines.forEach(System.out::println);
            }
        }
    }

    /** Counts around extra rounds that run when a size is prepared, so that the library's own messages stay out. */
    private static String perRound(Mpi mpi, Benchmark benchmark, TransferPrimitive real) {
        Map<String, Long> during = new TreeMap<>();
        TransferPrimitive counting = new PrimitiveDecorator(real) {
            @Override
            protected Round decorate(Round round, Message message, Channel channel) {
                round.beginBatch();
                Map<String, Long> before = counters(mpi);
                for (int i = 0; i < ROUNDS; i++) {
                    round.start();
                    round.finish();
                }
                counters(mpi).forEach((name, count) -> during.put(name, (count - before.get(name)) / ROUNDS));
                round.endBatch();
                return round;
            }
        };
        benchmark.primitive(counting).run(mpi);
        during.values().removeIf(count -> count == 0);
        return during.toString().replaceAll("[{},]", "");
    }

    private static Map<String, Long> counters(Mpi mpi) {
        SymbolLookup profiler = SymbolLookup.libraryLookup(Path.of(System.getenv("LD_PRELOAD")), Arena.global());
        String[] names = profiler.findOrThrow("profiled_names")
                .reinterpret(4096)
                .getString(0)
                .strip()
                .split(" ", -1);
        long[] counts = profiler.findOrThrow("profiled_counts")
                .reinterpret(8L * names.length)
                .toArray(JAVA_LONG);
        Map<String, Long> sums = new TreeMap<>();
        for (int i = 0; i < names.length; i++) {
            sums.put(names[i], mpi.world().max(counts[i]) - mpi.world().max(-counts[i]));
        }
        return sums;
    }
}
