package org.latencysuite.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import org.latencysuite.ManyPairs;
import org.latencysuite.Sizes;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.io.Format;
import org.latencysuite.io.compare.Expectation;
import org.latencysuite.io.workload.Alternatives;
import org.latencysuite.io.workload.Workload;
import org.latencysuite.launch.LaunchOutcome;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Result;
import org.latencysuite.spi.ResultSink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code latency run}. */
@Command(
        description = "Measure every combination of the lists given. The defaults are those of basic.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {
    private static final int MAX_LAUNCHES = 10_000;

    private final List<String> commandLine;

    @Mixin
    private SubjectOptions subjects = new SubjectOptions();

    @Option(names = "--communicator", paramLabel = "NAME", description = "world (default), spawn, connect or join.")
    private String communicator = "world";

    @Option(names = "--ranks", paramLabel = "A,B", description = "The two ranks of world that measure. Default: 0,1.")
    private @Nullable String ranks;

    @Option(
            names = "--pairs",
            paramLabel = "N",
            description = "Measure ranks 0 and 1, 2 and 3, ... at once; report each and their sum.")
    private @Nullable Integer pairs;

    @Option(
            names = "--all-pairs",
            description = "Measure every pair, by default at 8 B and 1 MiB, and name suspect hosts.")
    private boolean allPairs;

    @Option(
            names = "--partners",
            paramLabel = "N",
            description = "As --all-pairs, with only N partners for each host: N steps for any number of hosts.")
    private @Nullable Integer partners;

    @Option(names = "--rank-variants", description = "Interleave the combinations, and say which wins at each size.")
    private boolean ranksVariants;

    @Mixin
    private SizeOptions sizes = new SizeOptions();

    @Mixin
    private WorkloadOptions workloads = new WorkloadOptions();

    @Mixin
    private MethodOptions method = new MethodOptions();

    @Option(names = "--launches", paramLabel = "N", description = "Repeat the whole launch, and sum the launches up.")
    private int launches = 1;

    @Option(
            names = "--expect",
            split = ",",
            paramLabel = "SIZE=LIMIT",
            description = "Exit 3 unless it holds, as in 8=1.5us or 1M=10GB/s.")
    private List<String> expectations = new ArrayList<>();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    HelpOption help = new HelpOption();

    RunCommand(List<String> commandLine) {
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Prepared run = prepare();
        Conclusion conclusion = new Conclusion(run.limits, launches, output);
        if (Rank.number().isPresent()) {
            return Rank.run(() -> onRank(run, conclusion));
        }
        return launchAndConclude(run.launcher, conclusion);
    }

    /** What the options come to. */
    record Prepared(
            List<Benchmark> benchmarks,
            Optional<Workload> workload,
            UnaryOperator<Benchmark> settings,
            Endpoints endpoints,
            ReporterSink reporter,
            List<Expectation> limits,
            Launcher launcher) {}

    /** Checks the options, and launches nothing. */
    Prepared prepare() throws IOException {
        launch.apply();
        method.applyTo(launch);
        Endpoints endpoints = Endpoints.of(communicator, ranks, launch, commandLine);
        Sizes chosen = sizes.sizes(surveys() ? Sizes.parse("8,1M") : Sizes.sweep());
        Optional<Workload> workload = workloads.read(subjects.areGiven()
                || sizes.areGiven()
                || pairs != null
                || surveys()
                || ranksVariants
                || ranks != null
                || !communicator.equals("world"));
        output.summarises = workload.isPresent() && !output.isForLauncher();
        List<ResultSink> sinks = new ArrayList<>(output.sinks());
        if (output.bypassesStdout() && workload.isEmpty()) {
            sinks.add(new FindingsSink(launches > 1));
        }
        ReporterSink reporter = new ReporterSink();
        sinks.add(reporter);
        UnaryOperator<Benchmark> settings = plain -> {
            Benchmark benchmark =
                    method.applyTo(plain).communicator(endpoints.factory()).description(output.description);
            for (ResultSink sink : sinks) {
                benchmark = benchmark.sink(sink);
            }
            return benchmark;
        };
        List<Benchmark> benchmarks = workload.isPresent()
                ? workload.get().benchmarks().stream().map(settings).toList()
                : subjects.benchmarks(plain -> settings.apply(plain.sizes(chosen)));
        List<Expectation> limits = new ArrayList<>();
        for (String expectation : expectations) {
            limits.add(Expectation.parse(expectation));
        }
        checkOptions(benchmarks.size());
        if (pairs != null
                && 2L * pairs > Mpirun.cores()
                && launch.hosts.isEmpty()
                && Rank.number().isEmpty()
                && launch.mpirun().mpi().isOpenMpi()) {
            // Ranks that share a core and spin would take a time slice for every message.
            launch.mpirunArguments.addAll(List.of("--mca", "mpi_yield_when_idle", "1"));
        }
        Launcher launcher = new Launcher(
                this,
                launch,
                commandLine,
                workload.isPresent()
                        ? WorkloadOptions.processes(workload.get(), launch)
                        : processes(endpoints.processes()));
        return new Prepared(benchmarks, workload, settings, endpoints, reporter, limits, launcher);
    }

    private int launchAndConclude(Launcher launcher, Conclusion conclusion) throws InterruptedException {
        List<LaunchOutcome> outcomes = launcher.launch(launches);
        int status = Launcher.exitStatus(outcomes);
        if (status != 0) {
            output.stdoutFormat()
                    .ifPresent(format -> printWaitingRows(outcomes.getLast().results(), format));
            return status;
        }
        // The second side of two has no results; the first judges them.
        if (!conclusion.isWanted() || launch.partner != null || outcomes.size() < launches) {
            return 0;
        }
        return conclusion.print(
                LazyList.concat(outcomes.stream().map(LaunchOutcome::results).toList()));
    }

    /**
     * A file keeps the rows that wait for their turn. Standard output can't, so a rank that is killed takes them along.
     */
    private static void printWaitingRows(List<Result> results, Format format) {
        boolean wasBeingWritten = true;
        for (Result result : results) {
            if (result.outcome().equals(ResultReader.UNFINISHED)) {
                Format.Encoder encoder = format.opened().encoder(result.description(), true);
                String text = encoder.begin()
                        + result.rows().stream().map(encoder::row).collect(Collectors.joining());
                System.out.print((wasBeingWritten ? "" : text) + encoder.heldBack());
                wasBeingWritten = false;
            }
        }
    }

    /** Under the user's own launcher nobody else sees the results, so the rank that reports concludes. */
    private int onRank(Prepared run, Conclusion conclusion) {
        ReporterSink reporter = run.reporter;
        List<Result> results;
        try (Mpi mpi = Mpi.start(method.threadLevel())) {
            try {
                results = measure(mpi, run.benchmarks);
                if (output.summarises) {
                    results = LazyList.concat(List.of(
                            results, Alternatives.measure(mpi, run.workload.orElseThrow(), results, run.settings)));
                }
            } finally {
                // Once MPI has ended, any rank may exit with a verdict, at which mpirun signals the others.
                InterruptNotice.disable();
            }
        } catch (BenchmarkException e) {
            // Rank 0 usually speaks for all, but a plug-in's link may leave it out.
            throw run.endpoints.isPlugIn() && reporter.isOnThisRank()
                    ? new BenchmarkException(String.valueOf(e.getMessage()), false, e)
                    : e;
        }
        return Rank.startedByUser() && reporter.isOnThisRank() && conclusion.isWanted() ? conclusion.print(results) : 0;
    }

    private List<Result> measure(Mpi mpi, List<Benchmark> benchmarks) {
        if (pairs != null) {
            return ManyPairs.inStep(mpi, pairs, benchmarks).stream()
                    .flatMap(all -> all.each().stream())
                    .toList();
        }
        if (surveys()) {
            List<Fabric> fabrics =
                    partners == null ? ManyPairs.all(mpi, benchmarks) : ManyPairs.partners(mpi, partners, benchmarks);
            return LazyList.concat(fabrics.stream().map(Fabric::pairs).toList());
        }
        return ranksVariants ? Benchmark.interleave(mpi, benchmarks) : Benchmark.runAll(mpi, benchmarks);
    }

    private boolean surveys() {
        return allPairs || partners != null;
    }

    private void checkOptions(int combinations) {
        boolean many = pairs != null || surveys();
        if ((pairs != null ? 1 : 0) + (allPairs ? 1 : 0) + (partners != null ? 1 : 0) + (ranksVariants ? 1 : 0) > 1) {
            throw new IllegalArgumentException(
                    "--pairs, --all-pairs, --partners and --rank-variants are different runs. Choose one.");
        }
        if (subjects.anyCollective() && (many || ranks != null)) {
            throw new IllegalArgumentException(
                    "--ranks, --pairs, --all-pairs and --partners are for primitives of two ranks. For a collective, use --np or --on-ranks.");
        }
        if (many && (ranks != null || !communicator.equals("world"))) {
            throw new IllegalArgumentException("--pairs, --all-pairs and --partners pair the ranks of world themselves."
                    + " Leave --ranks and --communicator out.");
        }
        if (pairs != null && (pairs < 1 || pairs > 1 << 20)) {
            throw new IllegalArgumentException("--pairs takes a number from 1 to 1048576.");
        }
        if (partners != null && partners < 2) {
            throw new IllegalArgumentException(
                    "--partners takes 2 or more, to tell which host of a slow pair is at fault. 4 is plenty.");
        }
        if (ranksVariants && combinations < 2) {
            throw new IllegalArgumentException(
                    "--rank-variants needs two or more. Give a list to --primitive, --datatype or --pack.");
        }
        if (launches < 1 || launches > MAX_LAUNCHES) {
            throw new IllegalArgumentException("--launches takes a number from 1 to " + MAX_LAUNCHES + ".");
        }
        if (launches > 1 && (Rank.startedByUser() || launch.waits)) {
            throw new IllegalArgumentException(
                    "--launches needs latency to start all the ranks itself. Otherwise repeat"
                            + " your command: runs with equal settings count as launches.");
        }
    }

    private Processes processes(Processes ofLink) {
        if (subjects.anyCollective() && ofLink.kind() == Processes.Kind.WORLD) {
            List<Integer> counts = subjects.rankCounts();
            int most = Math.max(ofLink.fewestRanks(), Collections.max(counts));
            return counts.contains(0) ? Processes.forCollectives(most, launch) : Processes.world(most, most);
        }
        int fewest = pairs != null ? 2 * pairs : ofLink.fewestRanks();
        int usual = surveys() && launch.hosts.isEmpty() ? Math.clamp(Mpirun.cores(), 2, 16) : ofLink.defaultRanks();
        return new Processes(ofLink.kind(), fewest, Math.max(fewest, usual));
    }
}
