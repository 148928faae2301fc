package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.latencysuite.tests.Shell.FAULTS;
import static org.latencysuite.tests.Shell.LATENCY;
import static org.latencysuite.tests.Shell.QUICK;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command concludes from all its launches. */
@Tag("slow")
final class LaunchesIT {
    private final Shell shell;

    LaunchesIT(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    @Test
    void variantsAreRankedOnceOnTheSummary() throws Exception {
        String out = shell.latency(
                        "run --sizes 8 --launches 5 --rank-variants --primitive faulty:DELAY:8:0,send_recv", FAULTS)
                .succeeded()
                .out();
        String summary = out.substring(out.lastIndexOf("# ended"));
        assertThat(summary)
                .containsPattern("[2-5] launches")
                .contains("send_recv wins")
                .doesNotContain("faulty wins");
    }

    @Test
    void anExpectationIsJudgedWhereRankZeroDoesNotMeasure() throws Exception {
        String run = "run --sizes 8 --np 3 --communicator last_two " + QUICK;
        shell.latency(run + " --expect 8=1ns", FAULTS).failed(3, "was expected");
        shell.mpirun(3, LATENCY, "run", "--sizes=8", "--communicator=last_two", "--expect=8=1ns", FAULTS)
                .failed(3, "was expected");
    }
}
