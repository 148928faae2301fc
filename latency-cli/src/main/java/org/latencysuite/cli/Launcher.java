package org.latencysuite.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.system.MemoryLimits;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Launch;
import org.latencysuite.launch.LaunchMonitor;
import org.latencysuite.launch.LaunchOutcome;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.launch.Report;
import org.latencysuite.launch.Topology;
import org.latencysuite.mpi.MpiException;

/** Starts ranks that run this command again with the same arguments, and tells the user how they fare. */
final class Launcher implements LaunchMonitor {
    /** Unlike {@code System.out}, it throws when the disk is full. */
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    /** A JVM option of the start script's that is for the ranks alone: their class cache. */
    private static final String RANK_OPTION_PROPERTY = "latency.rank.option";

    private final Object command;
    private final LaunchOptions options;
    private final List<String> arguments;
    private final Processes processes;

    /** The ranks run {@code command}, into which the arguments have been parsed. */
    Launcher(Object command, LaunchOptions options, List<String> arguments, Processes processes) {
        if (processes.kind() != Processes.Kind.TWO_PROGRAMS) {
            options.requireOneProgram();
        }
        this.command = command;
        this.options = options;
        this.arguments = arguments;
        this.processes = processes;
    }

    /** Does the work if this process is a rank, and otherwise launches once. Returns the status to exit with. */
    int run(IntSupplier work) throws InterruptedException {
        return Rank.number().isPresent() ? Rank.run(work) : exitStatus(launch(1));
    }

    /** Launches this many times, or until a launch fails, whose failure it prints. Returns every launch's outcome. */
    List<LaunchOutcome> launch(int times) throws InterruptedException {
        List<LaunchOutcome> outcomes = new ArrayList<>();
        for (int number = 1; number <= times; number++) {
            InterruptNotice.enable("starting the ranks");
            LaunchOutcome outcome = launch(number, Map.of()).run(OUT, System.err, this);
            outcomes.add(outcome);
            if (InterruptNotice.disable()) {
                break;
            }
            if (outcome.failure().isPresent()) {
                Failures.print(outcome.failure().get());
                break;
            }
        }
        return outcomes;
    }

    /** Returns one launch, with more variables for its ranks. */
    Launch launch(int number, Map<String, String> variables) {
        Optional<String> shortage = MemoryLimits.tooLowToLaunch(Path.of("/"));
        if (shortage.isPresent() && options.hosts.isEmpty()) {
            throw new MpiException(shortage.get());
        }
        JavaCommand program = program(number);
        Mpirun mpirun = options.mpirun().withVariables(variables);
        Topology topology = topology(mpirun, program);
        return new Launch(mpirun.withCoresPerRank(options.coresPerRank, topology), program, topology);
    }

    /** Returns the status of the last launch that failed or ended with a verdict other than 0. */
    static int exitStatus(List<LaunchOutcome> outcomes) {
        for (LaunchOutcome outcome : outcomes.reversed()) {
            if (outcome.failure().isPresent()) {
                return Failures.exitStatus(outcome.failure().get());
            }
            if (outcome.exitStatus() != 0) {
                return outcome.exitStatus();
            }
        }
        return 0;
    }

    @Override
    public void received(Report report) {
        if (report instanceof Report.Activity activity) {
            InterruptNotice.doing(activity.text());
        }
    }

    @Override
    public Optional<Duration> timeout() {
        return Optional.of(options.timeout);
    }

    @Override
    public void waitingForPartner(Report.Contact contact, Optional<String> server) {
        System.err.println(
                options.waits
                        ? "Start the other side with:\n" + lineToPaste(contact.address(), server)
                        : contact.announcement());
    }

    private JavaCommand program(int launchNumber) {
        return options.withFirstHost(JavaCommand.likeThisJvm(Main.class.getName()))
                .withProperty("latency.launch", Integer.toString(launchNumber))
                .withOptions(Stream.ofNullable(System.getProperty(RANK_OPTION_PROPERTY))
                        .toList())
                .withOptions(options.jvmArguments)
                .withArguments(RankArguments.encode(arguments, command));
    }

    private Topology topology(Mpirun mpirun, JavaCommand program) {
        if (processes.kind() == Processes.Kind.WORLD) {
            return new Topology.World(worldSize());
        }
        if (options.ranks != null && options.ranks != 1) {
            throw new IllegalArgumentException("spawn, connect and join have one rank on each side. Leave --np out.");
        }
        if (processes.kind() == Processes.Kind.SPAWN) {
            return new Topology.Spawning();
        }
        if (options.partner != null) {
            if (options.server == null && mpirun.mpi().isOpenMpi()) {
                throw new IllegalArgumentException(
                        "Open MPI needs --server too. Paste the whole line that the first side printed.");
            }
            return new Topology.SecondProgram(Optional.ofNullable(options.server));
        }
        return options.waits
                ? new Topology.FirstProgram()
                : new Topology.TwoPrograms(program.withProperty(Rank.SECOND_SIDE_PROPERTY, "true"), "--partner=");
    }

    private int worldSize() {
        int ranks = options.ranks == null ? Math.max(processes.defaultRanks(), options.hosts.size()) : options.ranks;
        if (ranks < processes.fewestRanks()) {
            throw new IllegalArgumentException("This needs at least " + processes.fewestRanks() + " ranks, not " + ranks
                    + ". Raise --np, or leave it out.");
        }
        return ranks;
    }

    private String lineToPaste(String contact, Optional<String> server) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("latency.command", "latency")));
        words.addAll(arguments);
        words.remove("--wait");
        words.addAll(List.of("--partner", contact));
        server.ifPresent(address -> words.addAll(List.of("--server", address)));
        return words.stream()
                .map(word -> word.matches("[\\w./:,=@-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
