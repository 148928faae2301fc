package org.latencysuite.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.comms.launch.JavaCommand;
import org.latencysuite.comms.launch.Job;
import org.latencysuite.comms.launch.LineWatcher;
import org.latencysuite.comms.launch.Mpirun;
import org.latencysuite.comms.launch.NameServer;

/** Runs a command's work if this process is a rank, and otherwise starts the ranks and waits for them. */
final class Launcher {
    /** The first side's own watchdog ends its wait for a partner; this is only for it to get that far. */
    private static final Duration TIME_TO_START = Duration.ofMinutes(10);

    /** The ranks load other classes than their launcher, so the start script names a cache for each. */
    private static final @Nullable String RANKS_CACHE = System.getProperty("latency.cache");

    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    private final LaunchOptions options;
    private final List<String> arguments;
    private final Mpirun mpirun;
    private final JavaCommand program;

    private Launcher(LaunchOptions options, List<String> arguments, int launch) {
        this.options = options;
        this.arguments = arguments;
        this.mpirun = options.mpirun();
        this.program = JavaCommand.likeThisJvm(Main.class.getName())
                .withProperty(Rank.LAUNCHED_PROPERTY, "true")
                .withProperty("latency.launch", Integer.toString(launch))
                .withOptions(RANKS_CACHE == null ? List.of() : List.of("-XX:AOTCache=" + RANKS_CACHE))
                .withOptions(options.jvmArguments)
                .withArguments(arguments);
    }

    /**
     * What a command needs: its topology, the fewest ranks that will do, how many to start unless told, and how often.
     */
    record Needs(Topology topology, int fewestRanks, int usualRanks, int launches) {
        Needs(Topology topology, int fewestRanks, int usualRanks) {
            this(topology, fewestRanks, usualRanks, 1);
        }
    }

    static int run(LaunchOptions options, List<String> arguments, Needs needs, IntSupplier work)
            throws IOException, InterruptedException {
        if (needs.topology != Topology.TWO_PROGRAMS) {
            options.requireOneProgram();
        }
        if (Rank.number().isPresent()) {
            Preload.start();
            LastWords.onRank();
            int status = work.getAsInt();
            LastWords.done();
            TerminalProgress.summarise();
            return status;
        }
        int ranks = options.ranks == null ? Math.max(needs.usualRanks, options.hosts.size()) : options.ranks;
        if (needs.topology == Topology.WORLD && ranks < needs.fewestRanks) {
            throw new IllegalArgumentException("This needs at least " + needs.fewestRanks + " ranks, not " + ranks
                    + ". Raise --np, or leave it out.");
        }
        if (needs.topology != Topology.WORLD && options.ranks != null && options.ranks != 1) {
            throw new IllegalArgumentException("spawn, connect and join have one rank on each side. Leave --np out.");
        }
        int worst = 0;
        for (int launch = 1; launch <= needs.launches && (worst == 0 || worst == Failures.MISSED); launch++) {
            Launcher launcher = new Launcher(options, arguments, launch);
            LastWords.STREAM.expect("starting the ranks");
            int status = switch (needs.topology) {
                case WORLD -> await(launcher.mpirun.ranks(ranks, launcher.program));
                case SPAWN -> await(launcher.mpirun.spawning(launcher.program));
                case TWO_PROGRAMS -> launcher.twoPrograms();
            };
            worst = status == 0 ? worst : status;
        }
        return worst;
    }

    private int twoPrograms() throws IOException, InterruptedException {
        if (options.partner != null) {
            if (options.server == null && mpirun.mpi().isOpenMpi()) {
                throw new IllegalArgumentException(
                        "Open MPI needs --server too. Paste the whole line that the first side printed.");
            }
            return await(mpirun.side(1, Optional.ofNullable(options.server), program));
        }
        LineWatcher watcher = LineWatcher.forContact(LastWords.STREAM);
        try (NameServer server = NameServer.start(mpirun);
                Job first = Job.start(mpirun.side(0, server.address(), program), OUT, watcher)) {
            Optional<String> contact = watcher.await(first, TIME_TO_START);
            if (contact.isEmpty()) {
                return status(first.await());
            }
            if (options.waits) {
                System.err.println("Start the other side with:\n" + lineToPaste(contact.get(), server.address()));
                return status(first.await());
            }
            JavaCommand follower = program.withProperty(Rank.FOLLOWER_PROPERTY, "true")
                    .withArguments(List.of("--partner=" + contact.get()));
            try (Job second = Job.start(mpirun.side(1, server.address(), follower), OUT, LastWords.STREAM)) {
                // Neither launcher knows of the other, so when one fails, the other has to be ended from here.
                CompletableFuture.anyOf(first.onExit(), second.onExit()).join();
                Job earlier = first.onExit().isDone() ? first : second;
                int status = earlier.await();
                return status(status != 0 ? status : (earlier.equals(first) ? second : first).await());
            }
        }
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

    private static int await(ProcessBuilder command) throws IOException, InterruptedException {
        try (Job job = Job.start(command, OUT, LastWords.STREAM)) {
            return status(job.await());
        }
    }

    private static int status(int ofLauncher) {
        if (!LastWords.STREAM.launchFailed(ofLauncher)) {
            return 0;
        }
        return ofLauncher == Failures.USAGE || ofLauncher == Failures.MISSED ? ofLauncher : Failures.FAILED;
    }
}
