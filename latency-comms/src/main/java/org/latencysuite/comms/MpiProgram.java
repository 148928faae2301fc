package org.latencysuite.comms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Launch;
import org.latencysuite.launch.LaunchMonitor;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.launch.Topology;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.ThreadLevel;
import org.latencysuite.result.Result;

/**
 * A Java program that runs benchmarks, and the MPI to start it on. With {@link #run} a program starts its own ranks.
 * Each {@link #call} launches another one, so that can be a side of a {@code Versus}. It is immutable.
 *
 * <p>The ranks have this JVM's class path and options, and those that the numbers need.
 */
public final class MpiProgram implements Callable<List<Result>> {
    private static final AtomicBoolean HAS_RUN = new AtomicBoolean();

    private final JavaCommand program;
    private final Place place;

    /** Where its ranks run. The topology follows from the program, which may get more options later. */
    private record Place(
            Optional<Path> prefix,
            Map<String, String> variables,
            List<String> hosts,
            int threads,
            Function<JavaCommand, Topology> topology) {}

    /** What each rank does. */
    @FunctionalInterface
    public interface Work {
        /** Runs on every rank, with MPI started. */
        void run(Mpi mpi) throws IOException;
    }

    private MpiProgram(JavaCommand program, Place place) {
        this.program = program;
        this.place = place;
    }

    /** Returns a class's {@code main} on two ranks of the MPI whose {@code mpirun} is on the path. */
    public static MpiProgram of(Class<?> main, String... arguments) {
        return new MpiProgram(
                JavaCommand.forRanks(main).withArguments(List.of(arguments)),
                new Place(Optional.empty(), Map.of(), List.of(), 0, _ -> new Topology.World(2)));
    }

    /** Takes the MPI that is installed in a folder. */
    public MpiProgram mpi(Path folder) {
        return new MpiProgram(
                program.withProperty("latency.mpi.prefix", folder.toString()),
                new Place(Optional.of(folder), place.variables, place.hosts, place.threads, place.topology));
    }

    /** Sets an environment variable for the ranks on every host. */
    public MpiProgram variable(String name, String value) {
        Map<String, String> more = new HashMap<>(place.variables);
        more.put(name, value);
        return new MpiProgram(program, new Place(place.prefix, more, place.hosts, place.threads, place.topology));
    }

    /** Adds an option for the ranks' JVMs. */
    public MpiProgram jvmOption(String option) {
        return new MpiProgram(program.withOptions(List.of(option)), place);
    }

    /** Puts the ranks on these hosts, one on each in turn. By default they are those of the batch job, or this one. */
    public MpiProgram hosts(String... names) {
        return new MpiProgram(
                program, new Place(place.prefix, place.variables, List.of(names), place.threads, place.topology));
    }

    /** Sets the number of ranks. */
    public MpiProgram ranks(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A launch has at least one rank: " + count);
        }
        return with(_ -> new Topology.World(count));
    }

    /**
     * Binds each rank to so many cores, if there are enough. {@link #run} then asks for {@code MPI_THREAD_MULTIPLE}.
     */
    public MpiProgram threads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A rank has at least one thread: " + count);
        }
        return new MpiProgram(program, new Place(place.prefix, place.variables, place.hosts, count, place.topology));
    }

    /** Starts one rank, and keeps a core free for the process of {@link Communicators#spawn}. */
    public MpiProgram spawning() {
        return with(_ -> new Topology.Spawning());
    }

    /**
     * Starts one rank, and when that waits in {@link Communicators#accept()} or {@link Communicators#listen()}, another
     * program, whose only argument is the contact.
     */
    public MpiProgram meeting(Class<?> partner) {
        return with(
                first -> new Topology.TwoPrograms(new JavaCommand(first.options(), partner.getName(), List.of()), ""));
    }

    /**
     * Does the work on this program's ranks, and returns the results that they reported. Call it once, from the
     * {@code main} that was named. Started plainly, the program launches itself again as the ranks and shows what they
     * print. Under {@code mpirun} or {@code srun}, it is a rank already.
     *
     * <p>So the lines before this call run in every process, and the lines after it in only one: the one that was
     * started plainly, or else rank 0. The others exit here.
     *
     * @throws MpiException with the cause, if the launch fails
     */
    public List<Result> run(Work work) {
        if (HAS_RUN.getAndSet(true)) {
            throw new IllegalStateException(
                    "A program starts its own ranks only once, since they run its main from the top. Do all the work in one run.");
        }
        if (ProgramRank.isThisProcess()) {
            return ProgramRank.run(place.threads > 0 ? ThreadLevel.MULTIPLE : ThreadLevel.SINGLE, work);
        }
        try {
            return launch().run(System.out, System.err, new LaunchMonitor() {}).resultsUnlessFailed();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MpiException("The launch was interrupted, and its ranks have been stopped.", e);
        }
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
        return launch().results(new LaunchMonitor() {});
    }

    private MpiProgram with(Function<JavaCommand, Topology> topology) {
        return new MpiProgram(program, new Place(place.prefix, place.variables, place.hosts, place.threads, topology));
    }

    private Launch launch() {
        Optional<Path> prefix = place.prefix.or(() ->
                Optional.ofNullable(System.getProperty("latency.mpi.prefix")).map(Path::of));
        Installation mpi = prefix.map(Installation::under).orElseGet(Installation::onPath);
        List<String> hosts = place.hosts.isEmpty()
                ? new Mpirun(mpi).withVariables(place.variables).allocatedNodes()
                : place.hosts;
        Topology topology = place.topology.apply(program);
        return new Launch(
                new Mpirun(mpi, place.variables, hosts, List.of(), false).withCoresPerRank(place.threads, topology),
                program,
                topology);
    }
}
