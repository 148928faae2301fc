package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.Mpirun;

/** A launch among a site's own settings, and what passes through its launcher in both directions. */
@Tag("every-mpi")
@Tag("slow")
final class SiteIT {
    private static final String RUN = "run --sizes 8 --warm-up 0.001 " + Shell.QUICK;

    @TempDir
    Path folder;

    private Shell withParameters(String lines) throws Exception {
        assumeTrue(Shell.installation().isOpenMpi(), "Only Open MPI has these files");
        Files.writeString(Files.createDirectory(folder.resolve(".openmpi")).resolve("mca-params.conf"), lines);
        return new Shell(folder).with("HOME", folder.toString()).with("JAVA_HOME", System.getProperty("java.home"));
    }

    private Shell.Done inNamespace(Shell shell, String script, String line) throws Exception {
        Shell.assumeProgram("ip");
        assumeTrue(Mpirun.cores() > 1 && shell.run(Shell.script(script), "true").status() == 0, "No namespaces");
        List<String> words = new ArrayList<>(List.of(Shell.script(script)));
        words.addAll(Shell.latencyWords(line));
        return shell.start(words).await();
    }

    @Test
    void interfacesThatASiteExcludesDoNotClashWithLoopback() throws Exception {
        Shell shell = withParameters("oob_tcp_if_exclude = docker0\nbtl_tcp_if_exclude = docker0\nbtl = self,tcp\n");
        assertThat(inNamespace(shell, "isolated", RUN).succeeded().rows()).hasSize(1);
    }

    @Test
    void aSettingThatMpiRefusesIsExplainedInItsOwnWords() throws Exception {
        // Open MPI 4.1's mpirun now and then garbles a rank's help text, and complains of that instead.
        assertThat(withParameters("pml = no_such_network\n")
                        .latency(RUN)
                        .failed(1, "latency: ")
                        .err())
                .containsAnyOf("no_such_network", "show_help.c");
    }

    @Test
    void aLauncherThatRefusesToStartIsHeard() throws Exception {
        Shell.Done done = new Shell(folder).latency(RUN, "--mpirun-arg=--no-such-option");
        assertThat(done.status()).isOne();
        assertThat(done.err()).contains("latency: ");
        assertThat(done.out() + done.err()).contains("no-such-option");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aHostFileOfTheSiteOrOfPbsIsMeasuredBetweenItsHosts(boolean pbs) throws Exception {
        String variable = switch (Shell.installation().family()) {
            case OPEN_MPI_4 -> "OMPI_MCA_orte_default_hostfile";
            case OPEN_MPI_5 -> "PRTE_MCA_prte_default_hostfile";
            case INTEL -> "I_MPI_HYDRA_HOST_FILE";
            default -> "HYDRA_HOST_FILE";
        };
        Path hosts = Files.writeString(folder.resolve("hosts"), "alpha\nalpha\nbeta\nbeta\n");
        Shell shell = new Shell(folder).with(pbs ? "PBS_NODEFILE" : variable, hosts.toString());
        inNamespace(shell, "two-hosts", RUN + " --output a.jsonl").succeeded();
        assertThat(ResultFiles.read(folder.resolve("a.jsonl")).getFirst().facts())
                .containsEntry("first_host", "alpha")
                .containsEntry("second_host", "beta");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {":|world", ":|spawn", "--mca|world", "%41+ é '$(a)' \"b\" * ; \\|world"})
    void aDescriptionReachesTheRanksWhole(String text, String communicator) throws Exception {
        new Shell(folder)
                .latency(RUN + " --output a.jsonl --description", text, "--communicator", communicator)
                .succeeded();
        assertThat(ResultFiles.read(folder).getFirst().facts()).containsEntry("description", text);
    }

    @Test
    void aGoodOneSidedRunPrintsNoError() throws Exception {
        assertThat(new Shell(folder)
                        .latency(RUN + " --primitive put_flush")
                        .succeeded()
                        .err())
                .doesNotContainIgnoringCase("error");
    }

    @Test
    void openMpi5GetsItsOwnLibraryWhenItsPrrteLiesBesideAnother() throws Exception {
        Installation mpi = Shell.installation();
        assumeTrue(mpi.family() == Installation.Family.OPEN_MPI_5, "Only Open MPI 5 has PRRTE");
        Path bin = Files.createDirectories(folder.resolve("other/bin"));
        Path lib = Files.createDirectories(folder.resolve("other/lib"));
        Files.copy(mpi.prefix().resolve("bin/prterun"), bin.resolve("prterun"));
        Files.createFile(bin.resolve("ompi_info"));
        Files.createSymbolicLink(lib.resolve("libmpi.so.40"), Shell.CHECKOUT.resolve("LICENSE"));
        String out = new Shell(folder)
                .with("OMPI_PRTERUN", bin.resolve("prterun").toString())
                .with("LD_LIBRARY_PATH", mpi.prefix().resolve("lib").toString())
                .mpirun(2, "env", "-u", "LD_LIBRARY_PATH", Shell.LATENCY, "doctor")
                .succeeded()
                .out();
        assertThat(out).contains(mpi.prefix().resolve("lib/libmpi.so").toString());
    }
}
