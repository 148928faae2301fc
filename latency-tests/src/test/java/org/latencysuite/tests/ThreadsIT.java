package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.result.Result;

/** Several threads of each rank. With two cores that shows their mechanics, and no time. */
@Tag("slow")
final class ThreadsIT {
    private static Shell.Done run(Path folder, String options) throws Exception {
        return new Shell(folder)
                .with("OMPI_MCA_mpi_yield_when_idle", "1")
                .latency("run --samples 1 --rounds 2 --output a.jsonl " + options);
    }

    @Tag("every-mpi")
    @ParameterizedTest
    @CsvSource({"ffm,--verify", "ffm,--comm-per-thread", "ompi-java,--verify"})
    void eachThreadGetsItsOwnMessages(String binding, String option, @TempDir Path folder) throws Exception {
        Shell.assumeBinding(binding);
        run(
                        folder,
                        "--threads 3 --primitive send_recv,persistent,probe_recv,stream:4 --sizes 8,50K --binding "
                                + binding + " " + option)
                .succeeded();
        List<Result> results = ResultFiles.readJsonl(folder.resolve("a.jsonl"));
        assertThat(results).hasSize(4).allSatisfy(result -> {
            assertThat(result.description().facts())
                    .containsAllEntriesOf(Map.of("threads", "3", "thread_level", "multiple"));
            assertThat(result.rows()).hasSize(2).allMatch(row -> row.isSpoilt() || Mpirun.cores() >= 6);
        });
    }

    @Test
    void oneThreadShowsTheCostOfTheLevel(@TempDir Path folder) throws Exception {
        assertThat(new Shell(folder)
                        .latency("run --threads 1 --sizes 8")
                        .succeeded()
                        .out())
                .contains("# thread_level: multiple")
                .doesNotContain("# warning");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "put_winfence|two-sided",
                "bsend_recv|buffer for sends",
                "send_recv --tail|for one thread",
                "acknowledged|--comm-per-thread"
            })
    void whatThreadsCannotDoIsUnsupported(String options, String words, @TempDir Path folder) throws Exception {
        run(folder, "--threads 2 --sizes 8 --class-path=" + plugIn(folder) + " --primitive " + options)
                .failed(1, "is unsupported", words);
    }

    private static String plugIn(Path folder) throws IOException {
        return Files.createSymbolicLink(
                        folder.resolve("own"), Shell.CHECKOUT.resolve("latency-examples/own-primitive/target/classes"))
                .getFileName()
                .toString();
    }
}
