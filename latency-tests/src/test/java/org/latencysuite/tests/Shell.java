package org.latencysuite.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.latencysuite.ffm.FfmBinding;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Job;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.testkit.Ranks;

/** Runs commands as a user would, in a folder and with a time limit. */
public record Shell(Path folder, Map<String, String> variables, Duration limit) {
    public static final Path CHECKOUT =
            Path.of(System.getProperty("checkout", ".")).toAbsolutePath().normalize();
    public static final String LATENCY = CHECKOUT.resolve("latency").toString();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    /** The option that makes the blocks of {@link Faults} known. */
    public static final String FAULTS = "--class-path=" + CHECKOUT.resolve("latency-tests/target/test-classes");
    /** For runs whose numbers don't matter. */
    public static final String QUICK = "--samples=3 --rounds=3";

    private static final String PREFIX = System.getProperty("latency.mpi.prefix");
    private static final String LIBRARY = System.getProperty("latency.mpi.library");
    private static final Duration LIMIT = Duration.ofMinutes(6);

    public Shell(Path folder) {
        this(folder, Map.of());
    }

    public Shell(Path folder, Map<String, String> variables) {
        this(folder, variables, LIMIT);
    }

    /** How a command ended. */
    public record Done(int status, String out, String err) {
        public Done succeeded() {
            assertThat(status)
                    .as("the exit status, with the output%n%s%s", out, err)
                    .isZero();
            return this;
        }

        /** Asserts the status, and one message without a stack trace. */
        public Done failed(int expected, String... words) {
            assertThat(status)
                    .as("the exit status, with the output%n%s%s", out, err)
                    .isEqualTo(expected);
            assertThat(err)
                    .containsOnlyOnce("latency: ")
                    .doesNotContain("\tat ")
                    .contains(words);
            return this;
        }

        public List<String> rows() {
            return out.lines().filter(line -> line.matches("\\d.*")).toList();
        }
    }

    /** A command that is under way. */
    public record Running(Job job, ByteArrayOutputStream out, ByteArrayOutputStream err, Duration limit)
            implements AutoCloseable {
        public Done await() throws IOException, InterruptedException {
            try (job) {
                job.onExit().orTimeout(limit.toSeconds(), TimeUnit.SECONDS).join();
                return new Done(job.await(), out.toString(UTF_8), err.toString(UTF_8));
            }
        }

        public void until(Callable<Boolean> condition) throws Exception {
            Instant deadline = Instant.now().plusSeconds(60);
            while (!condition.call()) {
                assertThat(job.handle().isAlive() && Instant.now().isBefore(deadline))
                        .as("still waiting, after%n%s%s", out, err)
                        .isTrue();
                Thread.sleep(20);
            }
        }

        @Override
        public void close() {
            job.close();
        }
    }

    public Shell with(String variable, String value) {
        Map<String, String> more = new HashMap<>(variables);
        more.put(variable, value);
        return new Shell(folder, more, limit);
    }

    public Shell withLimit(Duration longer) {
        return new Shell(folder, variables, longer);
    }

    public Done run(String... words) throws IOException, InterruptedException {
        return start(List.of(words)).await();
    }

    /** Runs our command on the MPI under test. The first argument is split at spaces, and the others aren't. */
    public Done latency(String line, String... more) throws IOException, InterruptedException {
        return start(latencyWords(line, more)).await();
    }

    /** Runs a program under the user's own launcher. */
    public Done mpirun(int ranks, String... program) throws IOException, InterruptedException {
        ProcessBuilder ours = new Mpirun(installation()).ranks(ranks, new JavaCommand(List.of(), "", List.of()));
        List<String> words =
                new ArrayList<>(ours.command().subList(0, ours.command().indexOf("env")));
        words.addAll(List.of(program));
        return start(ours.command(words)).await();
    }

    public Running start(List<String> words) throws IOException {
        return start(new ProcessBuilder(words));
    }

    public static List<String> latencyWords(String line, String... more) {
        List<String> words = new ArrayList<>(List.of(LATENCY));
        words.addAll(List.of(line.split(" ", -1)));
        words.addAll(List.of(more));
        if (PREFIX != null) {
            words.add("--mpi=" + PREFIX);
        }
        if (LIBRARY != null) {
            words.add("--mpi-library=" + LIBRARY);
        }
        return words;
    }

    public static Installation installation() {
        return PREFIX == null ? Installation.onPath() : Installation.under(Path.of(PREFIX));
    }

    /** Skips the test where the binding can't run. */
    public static void assumeBinding(String binding) {
        assumeTrue(hasBinding(binding), "This MPI has no mpi.jar");
    }

    public static boolean hasBinding(String binding) {
        return binding.equals("ffm") || (PREFIX == null && Shell.class.getResource("/mpi/MPI.class") != null);
    }

    public static Ranks ranks(int count, String binding) {
        assumeBinding(binding);
        Ranks ranks = Ranks.of(count).binding(binding).timeout(Duration.ofSeconds(90));
        ranks = LIBRARY == null ? ranks : ranks.jvmOption("-Dlatency.mpi.library=" + LIBRARY);
        return binding.equals("ffm") ? ranks : ranks.jvmOption("-Djava.library.path=" + jarLibraryFolder());
    }

    public static Path jarLibraryFolder() {
        return FfmBinding.libraryFile().getParent();
    }

    /** Skips the test where a program is missing. */
    public static Path assumeProgram(String name) {
        Optional<Path> found = Arrays.stream((System.getenv("PATH") + ":/usr/sbin").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent(), name + " is not installed");
        return found.orElseThrow();
    }

    /** Compiles one of the C files into a shared library. */
    public Path compile(String name) throws IOException, InterruptedException {
        Path library = folder.resolve(name + ".so");
        String source =
                CHECKOUT.resolve("latency-tests/src/test/c/" + name + ".c").toString();
        run(
                        assumeProgram("mpicc").toString(),
                        "-O2",
                        "-Wall",
                        "-Werror",
                        "-shared",
                        "-fPIC",
                        source,
                        "-o",
                        library.toString())
                .succeeded();
        return library;
    }

    public static String script(String name) {
        return CHECKOUT.resolve("latency-tests/src/test/sh").resolve(name).toString();
    }

    private Running start(ProcessBuilder command) throws IOException {
        command.directory(folder.toFile()).environment().putAll(variables);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        return new Running(Job.start(command, out, err), out, err, limit);
    }
}
