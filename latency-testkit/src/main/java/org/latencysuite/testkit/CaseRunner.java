package org.latencysuite.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.latencysuite.launch.Failure;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Launch;
import org.latencysuite.launch.LaunchMonitor;
import org.latencysuite.launch.LaunchOutcome;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.launch.Report;
import org.latencysuite.launch.Topology;

/** Runs cases on ranks until one fails, and starts new ranks for those after it. */
final class CaseRunner {
    private static final Duration TIME_TO_START = Duration.ofSeconds(20);

    private final int ranks;
    private final List<String> jvmOptions;
    private final Duration timeout;
    private final List<String> testsAndArguments;
    private final int cases;

    /** For each case that has run, its failure if it had one. */
    private final List<Optional<String>> failures = new ArrayList<>();

    CaseRunner(int ranks, List<String> jvmOptions, Duration timeout, List<String> testsAndArguments, int cases) {
        this.ranks = ranks;
        this.jvmOptions = jvmOptions;
        this.timeout = timeout;
        this.testsAndArguments = testsAndArguments;
        this.cases = cases;
    }

    synchronized Optional<String> failureOf(int index) throws InterruptedException {
        while (failures.size() <= index) {
            runRemainingCases();
        }
        return failures.get(index);
    }

    private void runRemainingCases() throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        CaseMonitor monitor = new CaseMonitor();
        LaunchOutcome outcome = launch().run(output, output, monitor);
        int passed = Collections.frequency(outcome.data(), RankMain.PASSED.text());
        failures.addAll(Collections.nCopies(passed, Optional.empty()));
        if (failures.size() == cases && outcome.failure().isEmpty()) {
            return;
        }
        if (failures.size() == cases) {
            // Ending MPI failed, and no other test is left to show it.
            failures.removeLast();
        }
        String cause = monitor.ranksMessages.isEmpty()
                ? outcome.failure().map(this::explain).orElse("The ranks ended early.")
                : String.join("\n", monitor.ranksMessages);
        failures.add(Optional.of(
                cause + "\n" + (output.size() == 0 ? "" : "The ranks printed:\n" + output.toString(UTF_8))));
    }

    private Launch launch() {
        String prefix = System.getProperty("latency.mpi.prefix");
        JavaCommand program = JavaCommand.likeThisJvm(RankMain.class.getName())
                .withOptions(prefix == null ? List.of() : List.of("-Dlatency.mpi.prefix=" + prefix))
                .withOptions(jvmOptions)
                .withArguments(List.of(Integer.toString(failures.size())))
                .withArguments(testsAndArguments);
        Installation mpi = prefix == null ? Installation.onPath() : Installation.under(Path.of(prefix));
        return new Launch(new Mpirun(mpi), program, new Topology.World(ranks));
    }

    private String explain(Failure failure) {
        return failure.kind() == Failure.Kind.TIMEOUT
                ? "The ranks did not finish within " + timeout.toSeconds() + " s, so they are probably deadlocked."
                : failure.message();
    }

    /** Gives each case its own time limit, and keeps every rank's failure, since any of them may name the cause. */
    private final class CaseMonitor implements LaunchMonitor {
        final List<String> ranksMessages = new ArrayList<>();
        private Instant deadline = Instant.now().plus(TIME_TO_START).plus(timeout);

        @Override
        public void received(Report report) {
            if (report instanceof Report.Started || report.equals(RankMain.PASSED)) {
                deadline = Instant.now().plus(timeout);
            } else if (report instanceof Failure failure) {
                ranksMessages.add(failure.message());
            }
        }

        @Override
        public Optional<Instant> deadline() {
            return Optional.of(deadline);
        }
    }
}
