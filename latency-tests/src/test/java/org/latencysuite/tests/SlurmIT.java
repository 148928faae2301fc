package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.Mpirun;

/** A real Slurm with a login node and two others, where the MPI under test is on the path as a module would put it. */
@Tag("slurm")
@Tag("slow")
final class SlurmIT {
    private static final String TWO_NODES = " -N2 --ntasks-per-node=1 ";
    private static final String RUN = "latency run --sizes 8 --warm-up 0.001 --output a.jsonl " + Shell.QUICK;
    private static final String PMI = Shell.installation().isOpenMpi() ? "--mpi=pmix" : "--mpi=pmi2";

    @TempDir
    Path folder;

    @BeforeAll
    static void slurmCanRun(@TempDir Path empty) throws Exception {
        for (String program : List.of("slurmctld", "slurmd", "srun", "ip")) {
            Shell.assumeProgram(program);
        }
        assumeTrue(Mpirun.cores() > 1, "Each node needs a core");
        assumeTrue(
                new Shell(empty)
                                .run("unshare", "--net", "--pid", "--fork", "true")
                                .status()
                        == 0,
                "Slurm needs root and namespaces");
    }

    private Shell.Done onLoginNode(String script) throws Exception {
        Path prefix = Shell.installation().prefix();
        return new Shell(folder)
                .with("MPI_HOME", prefix.toString())
                .with("PATH", Shell.CHECKOUT + ":" + prefix.resolve("bin") + ":" + System.getenv("PATH"))
                .with("OMPI_ALLOW_RUN_AS_ROOT", "1")
                .with("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1")
                .run(Shell.script("with-slurm"), "timeout", "-k", "5", "90", "bash", "-c", script);
    }

    private void assertMeasuredBetweenNodes(int launches) throws Exception {
        assertThat(ResultFiles.read(folder)).hasSize(launches).allSatisfy(curve -> {
            assertThat(curve.whole()).isTrue();
            assertThat(curve.facts()).containsAllEntriesOf(Map.of("first_host", "node1", "second_host", "node2"));
        });
    }

    @ParameterizedTest
    @CsvSource({"0,3", "1,2"})
    void theManualsJobScriptsMeasureBetweenTheNodes(int index, int launches) throws Exception {
        List<String> scripts = Pattern.compile("#!/bin/sh\n#SBATCH[^`]+")
                .matcher(Files.readString(Shell.CHECKOUT.resolve("docs/platforms.md")))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(scripts).hasSize(2);
        Files.writeString(folder.resolve("job"), scripts.get(index).replace("--mpi=pmix", PMI));
        // sbatch --wait looks ever more seldom.
        Shell.Done done = onLoginNode("sbatch --output=/run/log --open-mode=append job && rm job"
                + " && while [[ $(squeue --noheader) ]]; do sleep 0.1; done; cat /run/log; squeue -h -t all -o %T");
        assertThat(done.succeeded().out()).contains("COMPLETED").doesNotContain("FAILED");
        assertMeasuredBetweenNodes(launches);
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "connect"})
    void anAllocationIsMeasuredBetweenItsNodesThoughOneHasRoomForBothRanks(String communicator) throws Exception {
        onLoginNode("salloc -N2 --exclusive " + RUN + " --communicator " + communicator)
                .succeeded();
        assertMeasuredBetweenNodes(1);
    }

    @Test
    void theSidesOfVersusAreMeasuredBetweenTheNodes() throws Exception {
        Shell.Done done = onLoginNode(
                "salloc" + TWO_NODES + RUN.replace(" run ", " versus --side a: --side b: --time-limit 0.1 "));
        assertThat(done.status()).as(done.err()).isEqualTo(4);
        assertMeasuredBetweenNodes(2);
    }

    @Test
    void theDoctorVisitsEveryNodeUnderSallocAndSrun() throws Exception {
        assertThat(onLoginNode("salloc" + TWO_NODES + "latency doctor && srun " + PMI + TWO_NODES + "latency doctor")
                        .succeeded()
                        .out()
                        .lines())
                .filteredOn(line -> line.startsWith("Tuning of node1, node2"))
                .hasSize(2);
    }

    @Test
    void anInteractiveShellIsNoRankButTheTasksThatItStartsAre() throws Exception {
        Shell.assumeProgram("script");
        // Like an interactive bash, it ends at once on the node that has no terminal.
        Files.writeString(
                folder.resolve("typed"),
                "[ -t 0 ] || exit 0\n" + RUN + " && srun --overlap " + PMI + " " + RUN + "\nexit $?\n");
        onLoginNode("script -qec 'srun " + PMI + TWO_NODES + "--pty bash typed' /dev/null && rm typed")
                .succeeded();
        assertMeasuredBetweenNodes(2);
    }

    @Test
    void srunWithoutAPmiIsToldWhichToOffer() throws Exception {
        Shell.Done done = onLoginNode("srun" + TWO_NODES + RUN);
        assertThat(done.status()).isNotZero();
        assertThat(done.err()).contains("Use srun " + PMI);
    }

    @Test
    void theRunThatABuildMakesStaysOnItsNode() throws Exception {
        assumeTrue(Shell.installation().family() == Installation.Family.OPEN_MPI_4, "Once is enough");
        Files.writeString(folder.resolve("build"), """
                cp -r "$1"/latency-cli/target/{latency-cli.jar,lib} .
                "$1/scripts/cache-classes" "$2" "$PWD"
                """);
        String out = onLoginNode("salloc" + TWO_NODES + "bash build '" + Shell.CHECKOUT + "' '"
                        + System.getProperty("java.home") + "'")
                .succeeded()
                .out();
        assertThat(out).contains("login").doesNotContain("node1", "node2");
        assertThat(folder.resolve("rank.aot")).isNotEmptyFile();
    }
}
