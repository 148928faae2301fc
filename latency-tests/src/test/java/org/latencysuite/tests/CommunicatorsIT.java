package org.latencysuite.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.spi.TransferPrimitive;

/** Spawn, connect and join. */
@Tag("every-mpi")
@Tag("slow")
final class CommunicatorsIT {

    @ParameterizedTest
    @CsvSource({"spawn,ffm", "connect,ffm", "join,ffm", "spawn,ompi-java", "connect,ompi-java", "join,ompi-java"})
    void everyPrimitiveRunsOverEach(String communicator, String binding, @TempDir Path folder) throws Exception {
        Shell.assumeBinding(binding);
        String primitives =
                OnEachBinding.builtIn().stream().map(TransferPrimitive::name).collect(Collectors.joining(","));
        Shell.Done done = new Shell(folder)
                .latency("run --datatype int --sizes 8,72000 --window 3 --verify --warm-up 0.001 --output a.csv "
                        + Shell.QUICK + " --primitive " + primitives + " --communicator " + communicator + " --binding "
                        + binding)
                .succeeded();
        assertThat(done.err()).doesNotContain("latency:");
        List<Curve> curves = ResultFiles.read(folder.resolve("a.csv"));
        assertThat(curves)
                .hasSize(OnEachBinding.builtIn().size())
                .allMatch(curve -> curve.whole() && curve.fact("communicator").equals(communicator));
        assertThat(Double.parseDouble(curves.getFirst().fact("established_us"))).isPositive();
        if (Mpirun.cores() > 1) {
            assertThat(curves.getFirst().fact("first_cpus"))
                    .isNotEqualTo(curves.getFirst().fact("second_cpus"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect", "join"})
    void theFirstSidePrintsTheLineForTheSecond(String communicator, @TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        try (Shell.Running first = shell.start(Shell.latencyWords(
                "run --sizes 8 --warm-up 0.001 --wait --communicator " + communicator, "--description", "it's mine"))) {
            first.until(() -> first.err().toString(UTF_8).matches("(?s).*with:\n.*\n"));
            String line = first.err()
                    .toString(UTF_8)
                    .lines()
                    .reduce((_, later) -> later)
                    .orElseThrow();
            assertThat(communicator.equals("connect") || line.contains("--partner 127.0.0.1:"))
                    .as(line)
                    .isTrue();
            assertThat(shell.run("sh", "-c", line).succeeded().rows()).isEmpty();
            assertThat(first.await().succeeded().rows()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect", "join"})
    void aPartnerThatNeverComesIsATimeOutWithAdvice(String communicator, @TempDir Path folder) throws Exception {
        new Shell(folder)
                .latency("run --timeout 1 --wait --communicator " + communicator)
                .failed(1, "no progress for 1 s", "start the other side");
    }

    @ParameterizedTest
    @CsvSource({"world,THROW,it broke", "world,DIE,killed", "spawn,THROW,it broke", "join,THROW,it broke"})
    void aFailureShowsInTheExitStatusWhateverTheLauncher(
            String communicator, String fault, String message, @TempDir Path folder) throws Exception {
        Shell.Done done = new Shell(folder)
                .latency(
                        "run --sizes 8,1K --warm-up 0.001 --timeout 5 --primitive faulty:" + fault
                                + ":1024:-1 --communicator " + communicator,
                        Shell.FAULTS);
        assertThat(done.status()).as(done.err()).isEqualTo(1);
        assertThat(done.err()).contains(message, "at 1024 bytes");
    }

    @Test
    void theLibraryIsThatOfTheUsersLauncher(@TempDir Path folder) throws Exception {
        String out =
                new Shell(folder).mpirun(2, Shell.LATENCY, "doctor").succeeded().out();
        assertThat(out)
                .containsPattern("ok +MPI .* in "
                        + java.util.regex.Pattern.quote(
                                Shell.installation().prefix().toString()) + "/lib");
    }
}
