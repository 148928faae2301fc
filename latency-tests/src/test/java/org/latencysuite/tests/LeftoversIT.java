package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.system.SystemFiles;

/** However a job ends, the command returns, and neither a process nor a file in {@code /dev/shm} stays. */
@Tag("every-mpi")
@Tag("slow")
final class LeftoversIT {
    @TempDir
    Path folder;

    private List<ProcessHandle> processes = List.of();
    private List<Path> files = List.of();

    /** Starts ranks that hang in their second benchmark, and notes what they have by then. */
    private Shell.Running hanging(String options) throws Exception {
        Shell.Running running = new Shell(folder)
                .start(Shell.latencyWords(
                        "run --sizes 1K --warm-up 0.001 --output a.out --primitive send_recv,faulty:DEADLOCK:1024:-1 "
                                + Shell.QUICK + " " + options,
                        Shell.FAULTS));
        running.until(() -> SystemFiles.read(folder.resolve("a.out")).orElse("").contains("# ended"));
        processes = running.job().handle().descendants().toList();
        files = processes.stream()
                .flatMap(process -> SystemFiles.lines(Path.of("/proc/" + process.pid(), "maps")).stream())
                .filter(line -> line.contains("/dev/shm/"))
                .map(line -> Path.of(line.substring(line.indexOf("/dev/shm/"))))
                .toList();
        return running;
    }

    private void signalMpirun(String signal) throws Exception {
        ProcessHandle mpirun = processes.stream()
                .filter(process ->
                        process.info().command().orElse("").matches(".*/(orterun|prte|prterun|mpiexec.hydra)"))
                .findFirst()
                .orElseThrow();
        new Shell(folder)
                .run("bash", "-c", "kill -s " + signal + " " + mpirun.pid())
                .succeeded();
    }

    private static boolean isRunning(ProcessHandle process) {
        // An orphan stays a zombie where the first process reaps none.
        return process.isAlive() && process.info().command().isPresent();
    }

    @AfterEach
    void nothingStays() throws Exception {
        Instant deadline = Instant.now().plusSeconds(30);
        while (processes.stream().anyMatch(LeftoversIT::isRunning)
                && Instant.now().isBefore(deadline)) {
            Thread.sleep(50);
        }
        List<String> left = processes.stream()
                .filter(LeftoversIT::isRunning)
                .map(process -> process.info().command().orElse(""))
                .toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        assertThat(left).isEmpty();
        assertThat(files).noneMatch(Files::exists);
    }

    @Test
    void aStoppedMpirunEndsInATimeOut() throws Exception {
        try (Shell.Running running = hanging("--timeout 3")) {
            signalMpirun("STOP");
            running.await().failed(1, "Nothing has come from the ranks", "is stopped");
        }
    }

    @Test
    void aKilledMpirunTakesItsRanksAndTheirFilesAlong() throws Exception {
        try (Shell.Running running = hanging("--timeout 20")) {
            assertThat(files).isNotEmpty();
            signalMpirun("KILL");
            running.await().failed(1, "was killed");
        }
    }

    @Test
    void aKilledCommandTakesItsMpirunsAndTheServerAlong() throws Exception {
        try (Shell.Running running =
                hanging("--communicator " + (Shell.installation().isOpenMpi() ? "connect" : "world"))) {
            running.job().handle().destroyForcibly();
            assertThat(running.await().status()).isEqualTo(137);
        }
    }

    @Test
    void aRunThatFailsLeavesNoFiles() throws Exception {
        try (Shell.Running running = hanging("--timeout 2")) {
            assertThat(files).isNotEmpty();
            running.await().failed(1, "no progress");
        }
    }
}
