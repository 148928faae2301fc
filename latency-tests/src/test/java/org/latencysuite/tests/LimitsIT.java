package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits on memory that login nodes and containers set. */
@Tag("slow")
final class LimitsIT {
    private static final String RUN = "run " + Shell.QUICK;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void makeShell() {
        shell = new Shell(folder);
    }

    @Test
    @Tag("every-mpi")
    void aRunFitsALoginNodesLimitAndRecordsTheSameAsWithoutIt() throws Exception {
        String line = RUN + " --sizes 8 --format jsonl";
        String limited = after("ulimit -v 4000000", line).succeeded().out();
        String free = shell.latency(line).succeeded().out();
        for (String fact : List.of("jvm_options", "variables")) {
            assertThat(valueOf(fact, limited)).isEqualTo(valueOf(fact, free));
        }
    }

    @Test
    void aLimitThatJavaCannotStartInIsNamed() throws Exception {
        after("ulimit -v 500000", RUN).failed(1, "ulimit -v 500000", "Raise it");
        after("ulimit -d 50000", RUN).failed(1, "ulimit -d 50000", "Raise it");
    }

    @Test
    void buffersPastTheLimitNameIt() throws Exception {
        after("ulimit -v 2000000", RUN + " --sizes 700M").failed(1, "can't be had", "ulimit -v 2000000");
    }

    @Test
    void aCrashUnderALimitNamesIt() throws Exception {
        after("ulimit -v 4000000", RUN + " --sizes 8 --primitive faulty:DIE:8:1", Shell.FAULTS)
                .failed(1, "ulimit -v 4000000");
    }

    @Test
    @Tag("every-mpi")
    void aWindowThatDoesNotFitSharedMemorySaysSo() throws Exception {
        String mount = "mount -t tmpfs -o size=64m tmpfs /dev/shm";
        List<String> unshare = List.of(Shell.assumeProgram("unshare").toString(), "--mount", "--map-root-user");
        assumeTrue(run(unshare, mount, List.of("true")).status() == 0, "No mount namespace can be made");
        run(unshare, mount, Shell.latencyWords(RUN + " --primitive put_flush:allocate --sizes 64M"))
                .failed(1, "put_flush:allocate", "/dev/shm", "free of 64 MiB", "--shm-size");
    }

    @Test
    void aFullHeapOnARankHasARemedy() throws Exception {
        shell.latency("run --sizes 8 --samples 1000000 --rounds 1 --jvm-arg=-Xmx24m")
                .failed(1, "Java's heap of", "JDK_JAVA_OPTIONS=-Xmx");
    }

    @Test
    void aFullHeapWhileReadingHasARemedy() throws Exception {
        shell.latency(RUN + " --sizes 8 --output big.jsonl").succeeded();
        String result = Files.readString(folder.resolve("big.jsonl"));
        try (Writer out = Files.newBufferedWriter(folder.resolve("big.jsonl"))) {
            for (long written = 0; written < 60 << 20; written += result.length()) {
                out.write(result);
            }
        }
        Shell small = shell.with("JDK_JAVA_OPTIONS", "-Xmx24m");
        small.run(Shell.LATENCY, "report", "big.jsonl").failed(1, "Java's heap of", "JDK_JAVA_OPTIONS=-Xmx");
        small.run(Shell.LATENCY, "compare", "big.jsonl", "big.jsonl").failed(1, "Java's heap of");
    }

    private Shell.Done after(String setUp, String line, String... more) throws Exception {
        return run(List.of(), setUp, Shell.latencyWords(line, more));
    }

    private Shell.Done run(List<String> wrapper, String setUp, List<String> command) throws Exception {
        List<String> words = new ArrayList<>(wrapper);
        words.addAll(List.of("bash", "-c", setUp + " && exec \"$@\"", "bash"));
        words.addAll(command);
        return shell.start(words).await();
    }

    private static String valueOf(String fact, String jsonl) {
        String key = "\"" + fact + "\":\"";
        assertThat(jsonl).contains(key);
        int start = jsonl.indexOf(key) + key.length();
        return jsonl.substring(start, jsonl.indexOf('"', start));
    }
}
