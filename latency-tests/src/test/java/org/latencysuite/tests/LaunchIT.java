package org.latencysuite.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.launch.Failure;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Launch;
import org.latencysuite.launch.LaunchMonitor;
import org.latencysuite.launch.LaunchOutcome;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.launch.Report;
import org.latencysuite.launch.Topology;

/** A launch's outcome, through each MPI's real launcher. */
@Tag("every-mpi")
final class LaunchIT {
    private static final int RANKS = 3;
    private static final int RESULTS = 20;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    /** Stops the ranks when they say that they hang, or after a minute. */
    private static final class StopOnHang implements LaunchMonitor {
        private Instant deadline = Instant.now().plusSeconds(60);

        @Override
        public void received(Report report) {
            if (report.equals(new Report.Activity("hang"))) {
                deadline = Instant.now();
            }
        }

        @Override
        public Optional<Instant> deadline() {
            return Optional.of(deadline);
        }
    }

    private LaunchOutcome run(Mpirun mpirun, int ranks, String behaviour) throws InterruptedException {
        JavaCommand program = JavaCommand.likeThisJvm(Sender.class.getName()).withArguments(List.of(behaviour));
        return new Launch(mpirun, program, new Topology.World(ranks)).run(out, err, new StopOnHang());
    }

    private static String result(String rank, int index) {
        return rank + " " + index + " " + "é\n0123456789".repeat(3000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void longResultsFromAllRanksAtOnceArriveWholeAndInOrder(boolean tagged) throws Exception {
        Installation mpi = Shell.installation();
        List<String> options = tagged ? List.of(mpi.isOpenMpi() ? "--tag-output" : "-prepend-rank") : List.of();
        LaunchOutcome outcome = run(new Mpirun(mpi, Map.of(), List.of(), options, false), RANKS, "flood");
        assertThat(outcome.failure()).as(err.toString(UTF_8)).isEmpty();
        for (String rank : List.of("0", "1", "2")) {
            assertThat(outcome.data().stream()
                            .filter(text -> text.startsWith(rank))
                            .map(String::hashCode))
                    .containsExactlyElementsOf(IntStream.range(0, RESULTS)
                            .mapToObj(index -> result(rank, index).hashCode())
                            .toList());
        }
        assertThat(out.toString(UTF_8).replaceAll("\\[[^]]*](<stdout>:)? ?", ""))
                .isEqualTo("\n".repeat(RANKS * RESULTS));
    }

    @Test
    void aCrashKeepsTheResultsBeforeItAndNamesTheActivity() throws Exception {
        LaunchOutcome outcome = run(new Mpirun(Shell.installation()).withVariables(Map.of("GIFT", "a b")), 1, "crash");
        assertThat(outcome.data()).containsExactly("a b");
        assertThat(outcome.failure().map(Failure::kind)).contains(Failure.Kind.CRASH);
        assertThat(outcome.failure().orElseThrow().message()).contains("while crash");
    }

    @Test
    void ranksThatPassTheDeadlineAreStoppedAndTheirResultsKept() throws Exception {
        LaunchOutcome outcome = run(new Mpirun(Shell.installation()).withVariables(Map.of("GIFT", "c")), 1, "hang");
        assertThat(outcome.data()).containsExactly("c");
        assertThat(outcome.failure().map(Failure::kind)).contains(Failure.Kind.TIMEOUT);
    }

    @Test
    void aLauncherThatCannotBeStartedIsAFailureToo() throws Exception {
        Installation missing = new Installation(Path.of("/nowhere/mpirun"), Path.of("/"), Installation.Family.OTHER);
        Failure failure = run(new Mpirun(missing), 1, "crash").failure().orElseThrow();
        assertThat(failure.kind()).isEqualTo(Failure.Kind.INPUT_OUTPUT);
        assertThat(failure.message()).contains("/nowhere/mpirun");
    }

    /** The ranks' program. The channel needs no MPI call. */
    static final class Sender {
        private Sender() {}

        public static void main(String[] args) throws InterruptedException {
            LauncherChannel.send(new Report.Started());
            if (args[0].equals("flood")) {
                String rank = System.getenv().getOrDefault("OMPI_COMM_WORLD_RANK", System.getenv("PMI_RANK"));
                for (int index = 0; index < RESULTS; index++) {
                    LauncherChannel.send(new Report.Data(result(rank, index)));
                    System.out.println();
                }
                LauncherChannel.send(new Report.Done(0));
                return;
            }
            LauncherChannel.send(new Report.Data(System.getenv("GIFT")));
            LauncherChannel.send(new Report.Activity(args[0]));
            if (args[0].equals("hang")) {
                Thread.sleep(Duration.ofMinutes(2));
            }
            Runtime.getRuntime().halt(0);
        }
    }
}
