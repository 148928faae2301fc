package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.io.read.ResultFiles;

/** Two hosts, which are two network namespaces. */
final class HostsIT {
    private static Shell.Done acrossHosts(Path folder, String line) throws Exception {
        Shell shell = new Shell(folder);
        Shell.assumeProgram("ip");
        assumeTrue(
                Mpirun.cores() > 1
                        && shell.run(Shell.script("two-hosts"), "true").status() == 0,
                "No network namespaces");
        List<String> words = new ArrayList<>(List.of(Shell.script("two-hosts")));
        // Each would bind to the first core, which is the same one here; the script has placed them.
        words.addAll(Shell.latencyWords(line + " --hosts alpha,beta --mpirun-arg=--bind-to --mpirun-arg=none"));
        return shell.start(words).await().succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "connect", "join"})
    void twoSidedAndOneSidedCrossTheNetwork(String communicator, @TempDir Path folder) throws Exception {
        acrossHosts(
                folder,
                "run --primitive send_recv,put_winfence,get_lock --sizes 8,100K --warm-up 0.001 --output a.csv --communicator "
                        + communicator + " " + Shell.QUICK);
        assertThat(ResultFiles.read(folder)).hasSize(3).allSatisfy(curve -> {
            assertThat(curve.whole()).isTrue();
            assertThat(curve.facts())
                    .containsAllEntriesOf(Map.of("first_host", "alpha", "second_host", "beta", "transport", "tcp"));
        });
    }

    @Test
    void theDoctorVisitsBoth(@TempDir Path folder) throws Exception {
        assertThat(acrossHosts(folder, "doctor").out()).contains("Tuning of alpha, beta");
    }
}
