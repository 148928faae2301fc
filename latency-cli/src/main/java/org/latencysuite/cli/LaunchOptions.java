package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.JavaCommand;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import picocli.CommandLine.Option;

/** The options that say which MPI to use and how to start its processes. */
final class LaunchOptions {
    private static final List<String> BINDINGS = List.of("ffm", "ompi-java");
    private static final String FIRST_HOST_PROPERTY = "latency.first.host";

    @Option(names = "--binding", paramLabel = "NAME", description = "The way into MPI: ffm (default) or ompi-java.")
    String binding = "ffm";

    @Option(
            names = "--mpi",
            paramLabel = "PREFIX",
            description = "The MPI to use. Default: that of the mpirun on PATH.")
    @Nullable
    Path prefix;

    @Option(names = "--mpi-library", paramLabel = "FILE", description = "The MPI library to load.")
    @Nullable
    Path library;

    @Option(names = "--mpi-jar", paramLabel = "FILE", description = "Open MPI's mpi.jar, for ompi-java.")
    @Nullable
    Path jar;

    @Option(
            names = {"--np", "-np"},
            paramLabel = "N",
            description = "How many ranks to start. Default: as many as needed.")
    @Nullable
    Integer ranks;

    @Option(
            names = "--hosts",
            split = ",",
            paramLabel = "HOST",
            description = "Where to start them, one on each in turn. Default: the nodes of the batch job.")
    transient List<String> hosts = new ArrayList<>();

    @Option(names = "--mpirun-arg", paramLabel = "X", description = "One more word for mpirun. Repeatable.")
    transient List<String> mpirunArguments = new ArrayList<>();

    @Option(names = "--jvm-arg", paramLabel = "X", description = "One more option for the ranks' JVMs. Repeatable.")
    transient List<String> jvmArguments = new ArrayList<>();

    @Option(names = "--class-path", paramLabel = "JARS", description = "Plug-in jars or folders, with colons between.")
    String classPath = "";

    @Option(
            names = "--wait",
            description = "connect, join: start only the first side, and print the command for the second.")
    boolean waits;

    @Option(names = "--partner", paramLabel = "CONTACT", description = "connect, join: be the second side.")
    @Nullable
    String partner;

    @Option(names = "--server", paramLabel = "URI", description = "connect, join: the first side's Open MPI server.")
    @Nullable
    String server;

    @Option(
            names = "--address",
            paramLabel = "HOST[:PORT]",
            description = "connect, join: let other hosts reach the first side; join listens here. Default: loopback.")
    @Nullable
    String address;

    @Option(names = RankArguments.SPAWNED, hidden = true)
    boolean spawned;

    /** How long the ranks wait for progress, which the launcher has to outlast. */
    transient Duration timeout = Duration.ofSeconds(60);

    int coresPerRank = 1;

    /** Checks the options, and makes plug-ins and the binding visible to this thread. */
    void apply() throws IOException {
        if (!BINDINGS.contains(binding)) {
            throw new IllegalArgumentException(
                    "Unknown binding '" + binding + "'. The known ones are: " + String.join(", ", BINDINGS) + ".");
        }
        boolean launches = ranks != null || !hosts.isEmpty() || !mpirunArguments.isEmpty() || !jvmArguments.isEmpty();
        if (launches && Rank.startedByUser()) {
            throw new IllegalArgumentException("--np, --hosts, --mpirun-arg and --jvm-arg come too late: this process"
                    + " is a rank already. Give them to your launcher, or start latency without one.");
        }
        System.setProperty(Mpi.BINDING_PROPERTY, binding);
        if (prefix != null) {
            System.setProperty("latency.mpi.prefix", prefix.toString());
        }
        if (library != null) {
            System.setProperty("latency.mpi.library", library.toString());
        }
        if (spawned) {
            System.setProperty(Rank.SECOND_SIDE_PROPERTY, "true");
        }
        List<Path> extra = new ArrayList<>();
        if (binding.equals("ompi-java")) {
            extra.addAll(Plugins.ompiJava(jar));
        }
        Plugins.load(extra, classPath);
        if (hosts.isEmpty() && Rank.number().isEmpty()) {
            takeAllocatedNodes();
        }
    }

    /** In a batch job the question is about its network, so its nodes count as if they had been given in --hosts. */
    private void takeAllocatedNodes() {
        Mpirun mpirun;
        try {
            mpirun = mpirun();
        } catch (MpiException noLauncher) {
            return; // The launch says so, after any fault in the options.
        }
        List<String> nodes = mpirun.allocatedNodes();
        if (mpirun.mpi().family() != Installation.Family.OTHER) {
            hosts.addAll(nodes);
        } else if (nodes.size() > 1) {
            Failures.print(mpirun.mpi().mpirun() + " is of no known kind, and may put all ranks on one node. To place"
                    + " them, give it options with --mpirun-arg, or start latency with it.");
        }
        if (nodes.isEmpty() && System.getenv("FLUX_URI") != null) {
            Failures.print(
                    "mpirun may know only this node of the Flux instance. To measure between nodes, use: flux run"
                            + " -N2 -n2 latency ...");
        }
    }

    /** Tells the ranks the first host, which their own arguments don't name if it came from an allocation. */
    JavaCommand withFirstHost(JavaCommand program) {
        return hosts.isEmpty()
                ? program
                : program.withProperty(FIRST_HOST_PROPERTY, hosts.getFirst().strip());
    }

    Mpirun mpirun() {
        Installation mpi = prefix == null ? Installation.onPath() : Installation.under(prefix);
        return new Mpirun(mpi, Map.of(), hosts.stream().map(String::strip).toList(), mpirunArguments, address != null);
    }

    /** Refuses the options that are only for two separately started programs. */
    void requireOneProgram() {
        if (waits || partner != null || server != null || address != null) {
            throw new IllegalArgumentException("--wait, --partner, --server and --address are for connect and join.");
        }
    }

    /** Returns where join listens, if not on loopback: the address given, or else the first side's host. */
    Optional<String> listenAddress() {
        return Optional.ofNullable(address).or(() -> Optional.ofNullable(System.getProperty(FIRST_HOST_PROPERTY)));
    }
}
