package org.latencysuite.comms;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Launch;
import org.latencysuite.launch.LaunchMonitor;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.launch.Topology;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Result;

/**
 * A Java program that runs benchmarks, and the MPI to start it on. Each {@link #call} launches it on new ranks, and
 * returns all that they measured, so it can be a side of a {@code Versus}. It is immutable.
 *
 * <p>The ranks have this JVM's class path and options, and those that the numbers need.
 */
public final class MpiProgram implements Callable<List<Result>> {
    private final JavaCommand program;
    private final Optional<Path> prefix;
    private final Map<String, String> variables;
    private final List<String> hosts;
    private final int ranks;

    private MpiProgram(
            JavaCommand program, Optional<Path> prefix, Map<String, String> variables, List<String> hosts, int ranks) {
        this.program = program;
        this.prefix = prefix;
        this.variables = Map.copyOf(variables);
        this.hosts = List.copyOf(hosts);
        this.ranks = ranks;
    }

    /** Returns a class's {@code main} on two ranks of the MPI whose {@code mpirun} is on the path. */
    public static MpiProgram of(Class<?> main, String... arguments) {
        JavaCommand program = JavaCommand.likeThisJvm(main.getName())
                .withOptions(List.of("--enable-native-access=ALL-UNNAMED", "-XX:+UseSystemMemoryBarrier"))
                .withArguments(List.of(arguments));
        return new MpiProgram(program, Optional.empty(), Map.of(), List.of(), 2);
    }

    /** Takes the MPI that is installed in a folder. */
    public MpiProgram mpi(Path folder) {
        return new MpiProgram(
                program.withProperty("latency.mpi.prefix", folder.toString()),
                Optional.of(folder),
                variables,
                hosts,
                ranks);
    }

    /** Sets an environment variable for the ranks on every host. */
    public MpiProgram variable(String name, String value) {
        Map<String, String> more = new HashMap<>(variables);
        more.put(name, value);
        return new MpiProgram(program, prefix, more, hosts, ranks);
    }

    /** Adds an option for the ranks' JVMs. */
    public MpiProgram jvmOption(String option) {
        return new MpiProgram(program.withOptions(List.of(option)), prefix, variables, hosts, ranks);
    }

    /** Puts the ranks on these hosts, one on each in turn. By default they are those of the batch job, or this one. */
    public MpiProgram hosts(String... names) {
        return new MpiProgram(program, prefix, variables, List.of(names), ranks);
    }

    /** Sets the number of ranks. */
    public MpiProgram ranks(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A launch has at least one rank: " + count);
        }
        return new MpiProgram(program, prefix, variables, hosts, count);
    }

    /**
     * Launches it, and returns when it has ended. What it prints is shown only if it fails.
     *
     * @throws MpiException if there is no such MPI, or the launch fails
     */
    @Override
    public List<Result> call() throws InterruptedException {
        if (LauncherChannel.isOpen()) {
            throw new MpiException(
                    "This process is a rank, and its program would launch itself without end. Give MpiProgram.of a class that only measures.");
        }
        Installation mpi = prefix.map(Installation::under).orElseGet(Installation::onPath);
        List<String> places =
                hosts.isEmpty() ? new Mpirun(mpi).withVariables(variables).allocatedNodes() : hosts;
        return new Launch(new Mpirun(mpi, variables, places, List.of(), false), program, new Topology.World(ranks))
                .results(new LaunchMonitor() {});
    }
}
