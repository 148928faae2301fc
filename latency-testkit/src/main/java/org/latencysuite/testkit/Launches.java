package org.latencysuite.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.latencysuite.comms.launch.Installation;
import org.latencysuite.comms.launch.JavaCommand;
import org.latencysuite.comms.launch.Job;
import org.latencysuite.comms.launch.Mpirun;

/** Runs cases on ranks until one fails, and starts new ranks for those after it. Ranks report through files. */
final class Launches {
    private static final Duration TIME_TO_START = Duration.ofSeconds(20);

    private final int ranks;
    private final List<String> jvmOptions;
    private final Duration timeout;
    private final List<String> testsAndArguments;
    private final int cases;
    private final List<Optional<String>> failures = new ArrayList<>();

    Launches(int ranks, List<String> jvmOptions, Duration timeout, List<String> testsAndArguments, int cases) {
        this.ranks = ranks;
        this.jvmOptions = jvmOptions;
        this.timeout = timeout;
        this.testsAndArguments = testsAndArguments;
        this.cases = cases;
    }

    synchronized Optional<String> failureOf(int index) throws IOException, InterruptedException {
        while (failures.size() <= index) {
            Path folder = Files.createTempDirectory("latency-testkit");
            try {
                launch(folder);
            } finally {
                for (Path file : files(folder)) {
                    Files.delete(file);
                }
                Files.delete(folder);
            }
        }
        return failures.get(index);
    }

    private void launch(Path folder) throws IOException, InterruptedException {
        String prefix = System.getProperty("latency.mpi.prefix");
        JavaCommand program = JavaCommand.likeThisJvm(RankMain.class.getName())
                .withOptions(prefix == null ? List.of() : List.of("-Dlatency.mpi.prefix=" + prefix))
                .withOptions(jvmOptions)
                .withArguments(List.of(folder.toString(), Integer.toString(failures.size())))
                .withArguments(testsAndArguments);
        Mpirun mpirun = new Mpirun(prefix == null ? Installation.onPath() : Installation.under(Path.of(prefix)));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        String ending;
        try (Job job = Job.start(mpirun.ranks(ranks, program), output, output)) {
            ending = watch(job, folder);
        }
        if (failures.size() < cases || !ending.isEmpty()) {
            StringBuilder message = new StringBuilder();
            for (Path file : files(folder)) {
                if (file.toString().endsWith(RankMain.FAILED)) {
                    message.append(Files.readString(file));
                }
            }
            Optional<String> failure = Optional.of((message.isEmpty() ? ending + "\n" : message)
                    + (output.size() == 0 ? "" : "The ranks printed:\n" + output.toString(UTF_8)));
            if (failures.size() == cases) {
                failures.removeLast();
            }
            failures.add(failure);
        }
    }

    /** Collects the cases that pass, and returns what ended the launch, or the empty string if all went well. */
    private String watch(Job job, Path folder) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(TIME_TO_START).plus(timeout);
        boolean started = false;
        while (true) {
            boolean alive = job.handle().isAlive();
            if (!started && Files.exists(folder.resolve(RankMain.STARTED))) {
                started = true;
                deadline = Instant.now().plus(timeout);
            }
            while (Files.exists(folder.resolve(failures.size() + RankMain.PASSED))) {
                failures.add(Optional.empty());
                deadline = Instant.now().plus(timeout);
            }
            if (!alive) {
                int status = job.await();
                return status == 0 && failures.size() == cases
                        ? ""
                        : "The ranks ended early, with status " + status + ".";
            }
            if (Instant.now().isAfter(deadline)) {
                return "The ranks did not finish within " + timeout.toSeconds()
                        + " s, so they are probably deadlocked.";
            }
            Thread.sleep(100);
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
