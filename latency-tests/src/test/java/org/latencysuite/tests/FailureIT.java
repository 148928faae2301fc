package org.latencysuite.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.latencysuite.tests.Shell.FAULTS;
import static org.latencysuite.tests.Shell.LATENCY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;

/** No hang and no loss. */
@Tag("slow")
final class FailureIT {
    private final Path folder;
    private final Path temporary;
    private final Shell shell;
    private final Set<String> sharedMemory = sharedMemory();

    FailureIT(@TempDir Path folder, @TempDir Path temporary) {
        this.folder = folder;
        this.temporary = temporary;
        this.shell = new Shell(folder).with("TMPDIR", temporary.toString());
    }

    private static Set<String> sharedMemory() {
        return Set.of(Objects.requireNonNullElse(Path.of("/dev/shm").toFile().list(), new String[0]));
    }

    @AfterEach
    void nothingIsLeft() {
        assertThat(ProcessHandle.allProcesses().filter(this::isOurs).map(ProcessHandle::info))
                .isEmpty();
        assertThat(temporary).isEmptyDirectory();
        assertThat(sharedMemory).containsAll(sharedMemory());
    }

    private boolean isOurs(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), "environ"), ISO_8859_1)
                    .contains("TMPDIR=" + temporary);
        } catch (IOException gone) {
            return false;
        }
    }

    private void finishedRowsAreIntact(long... sizes) throws IOException {
        Curve curve = ResultFiles.read(folder.resolve("a.out")).getFirst();
        assertThat(curve.points().stream().mapToLong(Curve.Point::bytes).toArray())
                .startsWith(sizes);
        assertThat(curve.whole()).isFalse();
        assertThat(folder.resolve("a.out")).content().endsWith("\n").doesNotContain("# ended");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--primitive faulty:THROW:1024:0|on rank 0, java.lang.IllegalStateException: it broke",
                "--primitive faulty:THROW:1024:1|on rank 1, java.lang.IllegalStateException: it broke",
                "--primitive faulty:DEADLOCK:1024:1|no progress for 2 s",
                "--primitive faulty:CORRUPT:1024:1|offset 1023",
                "--primitive faulty:DIE:1024:1|was killed",
                "--primitive faulty:THROW:1024:-1 --communicator join --warm-up 0.01|it broke"
            })
    void aFailureInMidSweepEndsAllRanksWithOneMessage(String fault, String message) throws Exception {
        shell.latency("run --sizes 8,64,1K,4K --timeout 2 --output a.out " + fault, FAULTS)
                .failed(1, message, "at 1024 bytes");
        finishedRowsAreIntact(8, 64);
    }

    @Test
    void aSinkThatBreaksEndsAllRanksAndCostsTheOthersNoRow() throws Exception {
        shell.latency("run --sizes 8,64,1K,4K --output a.out --sink throwing", FAULTS)
                .failed(1, "writing the results", "the database is gone");
        finishedRowsAreIntact(8, 64);
    }

    /** A hundred sizes fill a group, so some rows are finished when the rank that writes them is killed. */
    @ParameterizedTest
    @CsvSource({
        "a.out,1,--primitive=faulty:DIE:1024:0",
        "a.csv,2,'--primitive=send_recv,faulty:DIE:1024:0 --rank-variants'",
        "a.jsonl,2,--primitive=faulty:DIE:1024:0 --pairs=2"
    })
    void aKillLosesNoFinishedRow(String file, int benchmarks, String how) throws Exception {
        String sizes =
                IntStream.rangeClosed(1, 110).mapToObj(bytes -> bytes + ",").collect(Collectors.joining());
        shell.latency("run --warm-up 0.1 --sizes " + sizes + "1K --output " + file + " " + how, FAULTS)
                .failed(1, "was killed", "at 1024 bytes");
        List<Curve> curves = ResultFiles.read(folder.resolve(file));
        int rows =
                curves.getFirst().points().size() + curves.getFirst().spoilt().size();
        assertThat(rows).isPositive();
        assertThat(curves)
                .hasSizeGreaterThanOrEqualTo(benchmarks)
                .allMatch(curve ->
                        !curve.whole() && curve.points().size() + curve.spoilt().size() == rows);
    }

    @Test
    void ranksWithDifferentSettingsSaySo() throws Exception {
        shell.mpirun(2, "sh", "-c", "exec \"$0\" run --segments $((OMPI_COMM_WORLD_RANK + 1))", LATENCY)
                .failed(1, "send_recv of byte", "segments is '1' on the first and '2' on the second");
    }

    @Test
    void aTailOnOneRankOnlyIsNamedAsAMismatch() throws Exception {
        shell.mpirun(2, "sh", "-c", "[ $OMPI_COMM_WORLD_RANK = 0 ] && t=--tail; exec \"$0\" run --sizes 8 $t", LATENCY)
                .failed(1, "different settings", "tail is");
    }

    @Test
    void aRankThatSitsOutWithOtherBenchmarksSaysSo() throws Exception {
        String script =
                "[ $OMPI_COMM_WORLD_RANK = 2 ] && more=,sendrecv; exec \"$0\" run --sizes 8 --primitive send_recv$more";
        shell.mpirun(3, "sh", "-c", script, LATENCY)
                .failed(1, "the number of benchmarks is '1' on the first and '2' on rank 2");
    }

    @Test
    void ranksWithDifferentBindingsSaySo() throws Exception {
        Shell.assumeBinding("ompi-java");
        shell.mpirun(
                        2,
                        "sh",
                        "-c",
                        "[ $OMPI_COMM_WORLD_RANK = 0 ] && b=ffm || b=ompi-java; exec \"$0\" run --binding $b",
                        LATENCY)
                .failed(1, "binding is 'ffm'");
    }

    @Test
    void memoryThatOneRankCannotHaveIsAnErrorOnBoth() throws Exception {
        String limited = "[ $OMPI_COMM_WORLD_RANK = 0 ] || ulimit -d 400000; exec \"$0\" run --sizes 500M";
        shell.mpirun(2, "sh", "-c", limited, LATENCY).failed(1, "send_recv of byte", "on rank 1", "can't be had");
    }

    @ParameterizedTest
    @CsvSource({"INT,-,world", "TERM,'',world", "INT,-,connect"})
    void aSignalLeavesNothingBehind(String signal, String group, String communicator) throws Exception {
        // A session of its own, so that the signal reaches the whole group, as Ctrl-C does.
        List<String> words = new ArrayList<>(List.of("setsid", "env", "--default-signal=INT"));
        words.addAll(Shell.latencyWords(
                "run --sizes 8,64,1K --primitive faulty:DEADLOCK:1024:1 --warm-up 0.01 --output a.out --communicator "
                        + communicator,
                FAULTS));
        if (communicator.equals("connect")) {
            words.replaceAll(word -> word.replace("1024:1", "1024:-1"));
        }
        try (Shell.Running running = shell.start(words)) {
            running.until(() -> Files.exists(folder.resolve(Faults.STUCK)));
            Thread.sleep(300);
            shell.run(
                            "bash",
                            "-c",
                            "kill -s " + signal + " -- " + group
                                    + running.job().handle().pid())
                    .succeeded();
            Shell.Done done = running.await();
            done.failed(signal.equals("INT") ? 130 : 143, "Interrupted while measuring faulty of byte at 1024 bytes");
        }
        finishedRowsAreIntact(8, 64);
    }

    @Test
    void aSlowRunThatMakesProgressIsNotCutOff() throws Exception {
        assertThat(shell.latency(
                                "run --sizes 8 --primitive faulty:CRAWL:8:0 --samples 1 --rounds 2500 --timeout 1",
                                FAULTS)
                        .succeeded()
                        .rows())
                .hasSize(1);
    }

    @Test
    void whatMpiRefusesIsUnsupportedAndTheRestGoesOn() throws Exception {
        shell.latency("run --sizes 8 --primitive faulty:REFUSE:0:0,send_recv --output a.out", FAULTS)
                .failed(1, "1 of 2 benchmarks did not run", "MPI_Type_contiguous failed: MPI_ERR_COUNT");
        assertThat(ResultFiles.read(folder.resolve("a.out")))
                .extracting(Curve::whole)
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --mpi-io"})
    void aDiskThatFillsIsAnErrorAndLeavesWholeLines(String how) throws Exception {
        assumeTrue(shell.run("unshare", "--mount", "--map-root-user", "true").status() == 0, "No mount namespaces");
        String script = "mkdir small && mount -t tmpfs -o size=4k none small && \"$0\" run --output small/a.out" + how
                + "; s=$?; cp small/a.out .; exit $s";
        shell.run("unshare", "--mount", "--map-root-user", "sh", "-c", script, LATENCY)
                .failed(1, "can't be written");
        finishedRowsAreIntact(1, 2);
    }
}
