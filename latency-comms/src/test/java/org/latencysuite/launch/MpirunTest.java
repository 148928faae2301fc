package org.latencysuite.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MpirunTest {
    private static final JavaCommand PROGRAM =
            new JavaCommand(List.of("-XX:+UseSerialGC"), "Main", List.of("a b", "$(c)"));

    private static ProcessBuilder command(Installation.Family family, List<String> hosts, String... extra) {
        Installation mpi = new Installation(Path.of("/mpi/bin/mpirun"), Path.of("/mpi"), family);
        return new Mpirun(mpi, Map.of(), hosts, List.of(extra), false).ranks(2, PROGRAM);
    }

    @Test
    void hostsGetOneRankEachInTurnAndMayUseTheNetwork() {
        ProcessBuilder openMpi = command(Installation.Family.OPEN_MPI_4, List.of("a", "b"));
        assertThat(openMpi.command()).containsSequence("--host", "a,b", "--map-by", "node:OVERSUBSCRIBE");
        assertThat(openMpi.environment().get("OMPI_MCA_btl_tcp_if_include"))
                .isEqualTo(System.getenv("OMPI_MCA_btl_tcp_if_include"));
        assertThat(command(Installation.Family.HYDRA, List.of("a", "b")).command())
                .containsSequence("-hosts", "a,b", "-ppn", "1", "-bind-to", "core");
    }

    @Test
    void driversForAbsentAdaptersAreLeftOutOnlyOnThisMachineAndIfNobodyChose() {
        assumeTrue(Stream.of("ipath", "ipath0", "hfi1_0").noneMatch(name -> Files.exists(Path.of("/dev", name))));
        assumeTrue(System.getenv("OMPI_MCA_mtl") == null);
        Installation.Family four = Installation.Family.OPEN_MPI_4;
        assertThat(command(four, List.of()).environment()).containsEntry("OMPI_MCA_mtl", "^psm,psm2");
        assertThat(List.of(command(four, List.of("a", "b")), command(four, List.of(), "--mca", "mtl", "psm2")))
                .noneMatch(command -> command.environment().containsKey("OMPI_MCA_mtl"));
    }

    @Test
    void theUsersBindingTakesThePlaceOfOurs() {
        assertThat(command(Installation.Family.OPEN_MPI_5, List.of(), "--bind-to", "socket")
                        .command())
                .containsOnlyOnce("--bind-to")
                .contains("socket");
    }

    @Test
    void argumentsStayWholeWords() {
        assertThat(command(Installation.Family.OTHER, List.of()).command()).endsWith("Main", "a b", "$(c)");
    }

    @Test
    void aLaterCollectorReplacesAnEarlierOne() {
        assertThat(PROGRAM.withOptions(List.of("-XX:+UseZGC")).options()).containsExactly("-XX:+UseZGC");
    }

    @Test
    void aPrefixWithoutALauncherIsNamed(@TempDir Path empty) {
        assertThatThrownBy(() -> Installation.under(empty)).hasMessageContainingAll(empty.toString(), "bin/mpirun");
    }

    @ParameterizedTest
    @CsvSource({
        "OPEN_MPI_4,--map-by node:PE=4 --bind-to core",
        "HYDRA,-bind-to core:4",
        "INTEL,-genv I_MPI_PIN_DOMAIN 4:compact"
    })
    void threadsGetTheirCores(Installation.Family family, String words) {
        Mpirun mpirun = new Mpirun(
                new Installation(Path.of("/none/bin/mpirun"), Path.of("/none"), family),
                Map.of(),
                List.of("a", "b"),
                List.of(),
                false);
        List<String> command = mpirun.withCoresPerRank(4, new Topology.World(2))
                .ranks(2, PROGRAM)
                .command();
        assertThat(String.join(" ", command))
                .contains(words)
                .containsOnlyOnce(family == Installation.Family.INTEL ? "I_MPI_PIN" : "bind-to");
    }
}
