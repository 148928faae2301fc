package org.latencysuite.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.system.CpuTimes;
import org.latencysuite.internal.system.FakeRoot;

class ActivityTest {
    @Test
    void theKernelsColumnsAreRead(@TempDir Path root) throws IOException {
        FakeRoot.write(
                root,
                "proc/stat",
                "cpu  1 2 4 8 16 32 64 128 256 512\ncpu0 0\ncpu1 0\nintr 5",
                "proc/self/stat",
                "7 (a) b) S 1 7 7 0 -1 4194304 100 0 0 0 30 12 1000 1000 20");
        assertThat(CpuTimes.read(root)).contains(new CpuTimes(2, 103, 24, 128, 42));
    }

    @Test
    void theJobsOwnRanksAreNoLoad() {
        // On four CPUs, for 40 ticks: two ranks use half a CPU each.
        Activity rank = Activity.of(new CpuTimes(4, 40, 120, 0, 20), new CpuTimes(4, 80, 80, 1, 40));
        assertThat(Activity.judge(List.of(rank, rank)))
                .hasSize(2)
                .allMatch(finding -> finding.verdict() == Diagnosis.Verdict.OK);
    }

    @Test
    void otherProcessesAndStolenTimeAreWarnedOf() {
        Activity rank = Activity.of(new CpuTimes(4, 100, 60, 0, 20), new CpuTimes(4, 60, 80, 20, 30));
        assertThat(Activity.judge(List.of(rank, rank)))
                .allMatch(finding -> finding.verdict() == Diagnosis.Verdict.WARNING)
                .extracting(Diagnosis::seen)
                .containsExactly("other processes keep 1.5 CPUs busy", "25%");
    }

    @Test
    void whatCannotBeReadIsUnknown(@TempDir Path root) throws InterruptedException {
        assertThat(Activity.watch(root)).isEmpty();
        assertThat(Activity.judge(List.of()))
                .hasSize(2)
                .allMatch(finding -> finding.verdict() == Diagnosis.Verdict.UNKNOWN);
    }
}
