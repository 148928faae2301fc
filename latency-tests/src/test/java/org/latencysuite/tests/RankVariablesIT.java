package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.internal.system.RankVariables;

/** The start script and the JVM recognise the same launchers. */
final class RankVariablesIT {
    @ParameterizedTest
    @CsvSource({
        "PMI_ID=3 MV2_COMM_WORLD_RANK=3 MV2_COMM_WORLD_SIZE=4, 3, 4",
        "PMI_ID=3, 3, -1",
        "PALS_RANKID=2 PBS_JOBID=7, 2, -1",
        "JSM_NAMESPACE_RANK=1 JSM_NAMESPACE_SIZE=2 LSB_JOBID=7, 1, 2",
        "FLUX_TASK_RANK=1 FLUX_JOB_SIZE=2, 1, 2",
        "SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=2, 1, 2",
        "SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=2 PMIX_RANK=1 PMIX_NAMESPACE=slurm.pmix.1.0, 1, 2",
        "SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=2 PMIX_RANK=0 PMIX_NAMESPACE=prte-a-1@2, 0, -1",
        "SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=2 OMPI_COMM_WORLD_RANK=5 OMPI_COMM_WORLD_SIZE=8, 5, 8",
        "SLURM_PROCID=0 SLURM_NTASKS=2, -1, -1",
        "FLUX_URI=local:///a PBS_JOBID=7 LSB_JOBID=7, -1, -1"
    })
    void aRankIsToldFromABatchScript(String settings, int rank, int size, @TempDir Path folder) throws Exception {
        Map<String, String> variables = Arrays.stream(settings.split(" ", -1))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        RankVariables java = new RankVariables(variables, false);
        assertThat(java.rank().orElse(-1)).isEqualTo(rank);
        assertThat(java.size().orElse(-1)).isEqualTo(size);
        String script =
                Shell.CHECKOUT.resolve("latency-cli/src/main/dist/lib/jvm.sh").toString();
        assertThat(new Shell(folder, variables)
                        .run("bash", "-euc", ". \"$0\"; is_rank && echo $rank_number || echo -1", script)
                        .out())
                .isEqualTo(rank + "\n");
    }
}
