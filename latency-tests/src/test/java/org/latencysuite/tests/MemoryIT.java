package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.testkit.RankTests;
import org.latencysuite.transfers.Transfers;

/** Large messages, and what a long life of benchmarks leaves behind. */
@Tag("slow")
final class MemoryIT implements RankTests {
    private static final long MIB = 1 << 20;

    @TestFactory
    Stream<DynamicTest> ffm() {
        return Shell.ranks(2, "ffm")
                .jvmOption("-Xmx48m")
                .jvmOption("-Xms48m")
                .jvmOption("-XX:+AlwaysPreTouch")
                .run(getClass());
    }

    @Test
    void threeGibibytesOfDoubles(@TempDir Path folder) throws Exception {
        assumeTrue(kilobytes("/proc/meminfo", "MemAvailable") * 1024 > 14_000 * MIB, "Too little memory");
        Shell.Done done = new Shell(folder)
                .latency("run --datatype double --sizes 3G --samples 1 --rounds 1")
                .succeeded();
        assertThat(done.rows()).singleElement().asString().startsWith("3221225472 ");
    }

    @Override
    public List<Case> cases(List<String> arguments) {
        return List.of(
                new Case("a timed round allocates nothing", MemoryIT::allocation),
                new Case("a thousand benchmarks leak nothing", MemoryIT::thousand),
                new Case("verifying a gibibyte takes no more memory", MemoryIT::gibibyte));
    }

    private static void allocation(Mpi mpi) {
        var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (TransferPrimitive primitive : OnEachBinding.builtIn()) {
            Counting counting = new Counting(primitive, thread::getCurrentThreadAllocatedBytes, 5);
            OnEachBinding.quick(counting)
                    .samples(11)
                    .rounds(1000)
                    .datatype(Datatypes.ints())
                    .sizes(Sizes.counts(1))
                    .run(mpi);
            assertThat(counting.inLastBatches())
                    .as("bytes in over 1000 rounds of %s", primitive.name())
                    .isLessThan(1000);
        }
    }

    private static void thousand(Mpi mpi) throws IOException {
        List<TransferPrimitive> primitives =
                List.of(Transfers.persistent(), Transfers.putStartPost(), Transfers.isendIrecv());
        long resident = 0;
        int files = 0;
        for (int i = -100; i < 1000; i++) {
            if (i == 0) {
                resident = kilobytes("/proc/self/status", "VmRSS");
                files = Path.of("/proc/self/fd").toFile().list().length;
            }
            OnEachBinding.quick(primitives.get(Math.floorMod(i, 3)))
                    .datatype(Datatypes.hpl(2, 4000, 1))
                    .sizes(Sizes.counts(2))
                    .allocMem(i % 2 == 0)
                    .run(mpi);
        }
        // One buffer kept each time would be 125 MiB. The JIT's own memory grows by some.
        assertThat((kilobytes("/proc/self/status", "VmRSS") - resident) / 1024).isLessThan(50);
        assertThat(Path.of("/proc/self/fd").toFile().list()).hasSizeLessThan(files + 5);
    }

    private static void gibibyte(Mpi mpi) throws IOException {
        OnEachBinding.quick(Transfers.sendRecv())
                .samples(1)
                .rounds(1)
                .sizes(Sizes.parse("1G"))
                .run(mpi);
        assertThat(kilobytes("/proc/self/status", "VmHWM") / 1024).isBetween(2048L, 2048L + 300);
    }

    private static long kilobytes(String file, String field) throws IOException {
        return Files.readAllLines(Path.of(file)).stream()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
