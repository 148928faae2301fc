package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.latencysuite.tests.Shell.LATENCY;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Description;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Result;

/** A rank that loses its core is noticed, and gives no verdict. */
@Tag("slow")
final class SharedCoreIT {
    private final Path folder;
    private final Shell shell;

    SharedCoreIT(@TempDir Path folder) {
        this.folder = folder;
        this.shell = new Shell(folder);
    }

    @Test
    void aBusyLoopOnARanksCoreSpoilsLongRoundsAndIsNotCalledSlower() throws Exception {
        String run = "run --primitive stream --sizes 2M --launches 4 --output ";
        shell.latency(run + "quiet.jsonl").succeeded();
        Description description =
                ResultFiles.readJsonl(folder.resolve("quiet.jsonl")).getFirst().description();
        String cpu = description.second().cpus().split("\\D", -1)[0];
        try (Shell.Running _ = shell.start(List.of("taskset", "-c", cpu, "sh", "-c", "while :; do :; done"))) {
            Shell.Done busy = shell.latency(run + "busy.jsonl --expect 2M=1s");
            assertThat(busy.status()).as(busy.err()).isEqualTo(4);
        }
        assertThat(ResultFiles.readJsonl(folder.resolve("busy.jsonl")))
                .hasSize(4)
                .allMatch(result -> result.rows().getFirst().isSpoilt());
        Shell.Done compared = shell.latency("compare --ignore-control quiet.jsonl busy.jsonl");
        assertThat(compared.status()).isEqualTo(4);
        assertThat(compared.out()).contains("all spoilt");
    }

    @Test
    void hostNamesThatShareOneCoreHaveSpoiltRowsAndNobodyIsAccused() throws Exception {
        assumeTrue(shell.run("unshare", "--uts", "hostname", "node").status() == 0, "No namespaces for host names");
        String rank = "hostname node$OMPI_COMM_WORLD_RANK; exec taskset -c $1 \"$0\" run --all-pairs --sizes 8"
                + " --warm-up 0.001 --output a.jsonl";
        String cpu = shell.run("sh", "-c", "taskset -pc $$").out().replaceAll("(?s).*: (\\d+).*", "$1");
        shell.with("OMPI_MCA_mpi_yield_when_idle", "0")
                .mpirun(3, "unshare", "--uts", "sh", "-c", rank, LATENCY, cpu)
                .succeeded();
        List<Result> results = ResultFiles.readJsonl(folder.resolve("a.jsonl"));
        assertThat(results).hasSize(3).allMatch(result -> result.row(8).isSpoilt());
        assertThat(results).flatMap(result -> result.outcome().findings()).noneMatch(Fabric.Suspect.class::isInstance);
    }
}
