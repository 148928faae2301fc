package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Output to what is no ordinary file. */
@Tag("slow")
final class OutputIT {
    private static final String RUN = "run --sizes 8 " + Shell.QUICK;

    @Test
    void aDashIsStandardOutput(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        Shell.Done run = shell.latency(RUN + " --output -").succeeded();
        assertThat(run.rows()).hasSize(1);
        Files.writeString(folder.resolve("run.dat"), run.out());
        assertThat(shell.run(Shell.LATENCY, "report", "run.dat", "--output", "-")
                        .succeeded()
                        .out())
                .contains("const figures = ");
        shell.latency(RUN + " --output - --mpi-io").failed(2, "--mpi-io needs a file");
        shell.latency(RUN + " --sink file:-").failed(2, "stdout[:FORMAT]");
        assertThat(folder.toFile().list()).containsExactly("run.dat");
    }

    @Test
    void aFifoNeedsAReader(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        shell.run("mkfifo", "pipe").succeeded();
        shell.latency(RUN + " --output pipe").failed(1, "pipe is a FIFO", "Start its reader first");
        try (Shell.Running reader = shell.start(List.of("cat", "pipe"))) {
            shell.latency(RUN + " --output pipe").succeeded();
            assertThat(reader.await().rows()).hasSize(1);
        }
    }
}
