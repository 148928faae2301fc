package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.ffm.FfmBinding;
import org.latencysuite.internal.host.RankFacts;
import org.latencysuite.internal.host.Transport;
import org.latencysuite.launch.Installation;
import org.latencysuite.mpi.Mpi;

/** What real ranks record of their MPI. */
@Tag("every-mpi")
final class RankFactsIT {
    private static final List<String> COMPARED = List.of("variables", "jvm_options", "mpi_build", "mpi_settings");

    @TempDir
    Path folder;

    /** Writes each rank's facts to a file in the working folder, as an application that has started MPI itself. */
    static final class Program {
        private Program() {}

        public static void main(String[] args) throws IOException {
            try (Mpi started = Mpi.start();
                    Mpi mpi = Mpi.attach();
                    Writer file = Files.newBufferedWriter(
                            Path.of("rank" + started.world().rank()))) {
                Properties facts = new Properties();
                facts.putAll(RankFacts.of(mpi));
                facts.put("warnings", String.join("\n", RankFacts.warnings(mpi)));
                facts.put(
                        "transport",
                        Transport.observe(mpi, true, () -> mpi.world().max(0)).name());
                facts.store(file, null);
            }
        }
    }

    /** Returns the last rank's facts. Words that start with a dash are for the JVM, and the others are variables. */
    private Properties launch(int ranks, String binding, String... words) throws Exception {
        Path own = Files.createTempDirectory(folder, "launch");
        List<String> command = new ArrayList<>(List.of("env"));
        List.of(words).stream().filter(word -> !word.startsWith("-")).forEach(command::add);
        command.addAll(List.of(
                Shell.JAVA,
                "--enable-native-access=ALL-UNNAMED",
                "-XX:ErrorFile=" + own.resolve("crash"),
                "-Dlatency.binding=" + binding,
                "-Dlatency.mpi.library=" + FfmBinding.libraryFile(),
                "-Djava.library.path=" + Shell.jarLibraryFolder()));
        List.of(words).stream().filter(word -> word.startsWith("-")).forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Program.class.getName()));
        new Shell(own).mpirun(ranks, command.toArray(String[]::new)).succeeded();
        Properties last = read(own.resolve("rank" + (ranks - 1)));
        assertAlike(read(own.resolve("rank0")), last);
        return last;
    }

    private static Properties read(Path file) throws IOException {
        Properties facts = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            facts.load(reader);
        }
        return facts;
    }

    private static void assertAlike(Properties a, Properties b) {
        for (String key : COMPARED) {
            assertThat(a.getProperty(key)).as(key).isEqualTo(b.getProperty(key)).hasSizeLessThan(600);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffm", "ompi-java"})
    void likeLaunchesAreAlikeAndASettingOrAMisspellingShows(String binding) throws Exception {
        Shell.assumeBinding(binding);
        Properties plain = launch(2, binding);
        assertAlike(plain, launch(2, binding));
        assertThat(plain.getProperty("warnings")).isEmpty();
        assertThat(plain.getProperty("mpi_build")).matches("(build id|checksum) \\p{XDigit}{8,}");
        assertThat(plain.getProperty("transport")).containsPattern("vader|sm|shm");

        boolean openMpi = Shell.installation().isOpenMpi();
        String prefix = openMpi ? "OMPI_MCA_" : "";
        String name = openMpi ? "btl_vader_eager_limit" : "MPIR_CVAR_BCAST_MIN_PROCS";
        String foreign = openMpi ? "MPIR_CVAR_NOLOCAL" : "OMPI_MCA_btl";
        Properties changed = launch(
                2,
                binding,
                prefix + name + "=8192",
                prefix + name + "S=1",
                foreign + "=1",
                "UCX_A_TOKEN=hush",
                "-Xmn9m");
        assertThat(changed.getProperty("mpi_settings")).contains(name + "=8192");
        assertThat(changed.getProperty("jvm_options")).isEqualTo("-Xmn9m");
        assertThat(changed.toString()).doesNotContain("hush");
        assertThat(changed.getProperty("warnings").lines())
                .hasSize(2)
                .anyMatch(line -> line.contains(foreign + ","))
                .anyMatch(line -> line.contains(name + "S,") && line.endsWith(" " + prefix + name + "."));
    }

    @Test
    void openMpisSettingsFromAFileCountAndAnUnloadedComponentIsNoWarning() throws Exception {
        assumeTrue(Shell.installation().isOpenMpi(), "This is about Open MPI");
        Path file = Files.writeString(folder.resolve("params.conf"), "btl_tcp_eager_limit = 12345\nmtl = ^ofi,psm2\n");
        Properties facts = launch(
                2,
                "ffm",
                "OMPI_MCA_mca_base_param_files=" + file,
                "OMPI_MCA_pml=ob1",
                "OMPI_MCA_btl=tcp,self",
                "OMPI_MCA_btl_vader_eager_limit=8192",
                "OMPI_MCA_pml_ucx_verbose=0",
                "OMPI_MCA_opal_common_ucx_tls=any");
        assertThat(facts.getProperty("mpi_settings")).contains("btl_tcp_eager_limit=12345");
        assertThat(facts.getProperty("warnings")).isEmpty();
        assertThat(facts.getProperty("transport")).isEqualTo("tcp");
    }

    @Test
    void mpichsNetworkModuleIsTheOneThatWasChosen() throws Exception {
        assumeTrue(Shell.installation().family() == Installation.Family.HYDRA, "This is about MPICH");
        Properties facts = launch(2, "ffm", "MPICH_CH4_NETMOD=ofi");
        assertThat(facts.getProperty("mpi_settings")).contains("MPIR_CVAR_CH4_NETMOD=ofi");
        assertThat(facts.getProperty("transport")).isEqualTo("ofi or shm");
        assertThat(facts.getProperty("warnings")).isEmpty();
    }
}
