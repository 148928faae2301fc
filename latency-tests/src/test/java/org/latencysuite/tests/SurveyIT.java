package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Result;

/** Surveys of a few partners, on hosts that are namespaces. */
@Tag("slow")
final class SurveyIT {
    @TempDir
    Path folder;

    private static List<Result> firstPass(List<Result> results) {
        return results.stream()
                .filter(pair -> "partners".equals(pair.description().settings().get("arrangement")))
                .toList();
    }

    @Test
    void theHostWhoseLinkIsSlowIsNamed() throws Exception {
        Shell shell = new Shell(folder);
        List<String> words = new ArrayList<>(List.of(Shell.script("switched-hosts"), "6", "4"));
        Shell.assumeProgram("tc");
        assumeTrue(
                Mpirun.cores() > 1
                        && shell.run(words.getFirst(), "2", "2", "true").status() == 0,
                "No network namespaces with a bridge and a rate limit");
        // Each would bind to the first core, which is the same one here.
        words.addAll(Shell.latencyWords("run --partners 3 --hosts node1,node2,node3,node4,node5,node6 --sizes 256K"
                + " --warm-up 0.001 --output a.jsonl --mpirun-arg=--bind-to --mpirun-arg=none"));
        assertThat(shell.start(words).await().succeeded().out()).contains("Suspect host node4");
        List<Result> results = ResultFiles.readJsonl(folder.resolve("a.jsonl"));
        assertThat(firstPass(results)).hasSize(6 * 3 / 2);
        assertThat(results.getLast().outcome().findings(Fabric.Suspect.class))
                .anyMatch(suspect -> suspect.host().equals("node4") && suspect.worst() > 2);
    }

    @Test
    void oneRankOfEachMachineMeasuresSeveralPairsAtOnce() throws Exception {
        Shell shell = new Shell(folder);
        // Machines are told apart by their boot ids.
        String machine = "echo $1 >id$$ && mount --bind id$$ /proc/sys/kernel/random/boot_id && hostname node$1";
        assumeTrue(
                shell.run("unshare", "--uts", "--mount", "sh", "-c", machine, "-", "0")
                                .status()
                        == 0,
                "No namespaces for host names and mounts");
        String rank = "set -- $((OMPI_COMM_WORLD_RANK % 4)) && " + machine
                + " && exec \"$0\" run --partners 2 --sizes 8 --warm-up 0.001 --output a.jsonl " + Shell.QUICK;
        shell.with("OMPI_MCA_mpi_yield_when_idle", "1")
                .mpirun(5, "unshare", "--uts", "--mount", "sh", "-c", rank, Shell.LATENCY)
                .succeeded();
        assertThat(firstPass(ResultFiles.readJsonl(folder.resolve("a.jsonl"))))
                .extracting(pair -> pair.description().first().rank() + " "
                        + pair.description().second().rank())
                .containsExactly("0 3", "1 2", "1 3", "0 2");
    }

    @Test
    void aSinglePartnerIsRefused() throws Exception {
        new Shell(folder).latency("run --partners 1").failed(2, "--partners takes 2 or more");
    }
}
