package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Mpirun;

/** Two hosts, which are two network namespaces. */
@Tag("every-mpi")
@Tag("slow")
final class HostsIT {
    private static Shell.Done acrossHosts(Path folder, String line, String... more) throws Exception {
        Shell shell = new Shell(folder);
        Shell.assumeProgram("ip");
        assumeTrue(
                Mpirun.cores() > 1
                        && shell.run(Shell.script("two-hosts"), "true").status() == 0,
                "No network namespaces");
        List<String> words = new ArrayList<>(List.of(Shell.script("two-hosts")));
        words.addAll(Shell.latencyWords(line + " --hosts alpha,beta", more));
        return shell.start(words).await();
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "spawn", "connect", "join"})
    void twoSidedAndOneSidedCrossTheNetwork(String communicator, @TempDir Path folder) throws Exception {
        acrossHosts(
                        folder,
                        "run --primitive send_recv,put_winfence,get_lock --sizes 8,100K --warm-up 0.001 --output a.csv --communicator "
                                + communicator + " " + Shell.QUICK)
                .succeeded();
        assertThat(ResultFiles.read(folder)).hasSize(3).allSatisfy(curve -> {
            assertThat(curve.whole()).isTrue();
            assertThat(curve.facts())
                    .containsAllEntriesOf(Map.of("first_host", "alpha", "second_host", "beta", "transport", "tcp"));
        });
    }

    @Test
    void aFailureOnTheOtherHostReachesTheLauncherAsOneMessage(@TempDir Path folder) throws Exception {
        acrossHosts(
                        folder,
                        "run --ranks 1,0 --sizes 8,1K --timeout 2 --warm-up 0.001 --primitive faulty:DEADLOCK:1024:0",
                        Shell.FAULTS)
                .failed(1, "no progress for 2 s", "at 1024 bytes");
    }

    @Test
    void aCollectiveSpansBoth(@TempDir Path folder) throws Exception {
        acrossHosts(folder, "run --primitive allreduce --sizes 8,100K --warm-up 0.001 --output a.out " + Shell.QUICK)
                .succeeded();
        assertThat(ResultFiles.read(folder).getFirst().facts())
                .containsAllEntriesOf(
                        Map.of("ranks", "2", "placement", "2 hosts, at most 1 on each", "transport", "tcp"));
        assertThat(folder.resolve("a.out")).content().contains("clock_us");
    }

    @Test
    void theDoctorVisitsBoth(@TempDir Path folder) throws Exception {
        assertThat(acrossHosts(folder, "doctor").succeeded().out()).contains("Tuning of alpha, beta");
    }
}
