package org.latencysuite.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import org.latencysuite.io.Overview;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.report.Report;
import org.latencysuite.launch.LaunchOutcome;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.transfers.Suite;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code latency suite}. */
@Command(
        description = "Accept a machine: latency, bandwidth, message rate, one-sided and collectives, in one launch.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class SuiteCommand implements Callable<Integer> {
    private final List<String> commandLine;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Append all rows to this file. Default: suite.jsonl.")
    private Path output = Path.of("suite.jsonl");

    @Option(names = "--report", paramLabel = "FILE", description = "Draw this launch here. Default: suite.html.")
    private Path report = Path.of("suite.html");

    @Option(names = "--description", paramLabel = "TEXT", description = "Your own words, stored with the results.")
    private String description = "";

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    HelpOption help = new HelpOption();

    SuiteCommand(List<String> commandLine) {
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        launch.apply();
        if (output.equals(OutputOptions.STDOUT)
                || report.equals(OutputOptions.STDOUT)
                || output.toString().endsWith(".html")) {
            throw new IllegalArgumentException(
                    "suite prints its summary. Name a .jsonl file in --output, and an .html file in --report.");
        }
        if (Rank.number().isPresent()) {
            return Rank.run(this::onRank);
        }
        List<LaunchOutcome> outcomes =
                new Launcher(this, launch, commandLine, Processes.forCollectives(2, launch)).launch(1);
        conclude(outcomes.getFirst().results());
        return Launcher.exitStatus(outcomes);
    }

    /** Under the user's own launcher nobody else sees the results, so rank 0 concludes. */
    private int onRank() {
        List<Result> results = List.of();
        try (Mpi mpi = Mpi.start()) {
            ResultSink file = Sinks.file(output);
            try {
                results = Benchmark.runAll(
                        mpi,
                        Suite.benchmarks(mpi.world().size()).stream()
                                .map(benchmark ->
                                        benchmark.description(description).sink(file))
                                .toList());
                return 0;
            } catch (BenchmarkException e) {
                results = e.results();
                throw e;
            } finally {
                // Before MPI ends: afterwards another rank's failure would have the launcher stop this one.
                if (Rank.startedByUser() && Rank.isReporter()) {
                    conclude(results);
                }
                InterruptNotice.disable();
            }
        }
    }

    private void conclude(List<Result> results) {
        List<Result> ended = results.stream()
                .filter(result -> result.outcome().status() == Outcome.Status.ENDED)
                .toList();
        if (ended.isEmpty()) {
            return;
        }
        TerminalProgress.clear();
        Overview.of(ended).forEach(System.out::println);
        Side side = new Side(
                "suite", ended.stream().map(result -> Curve.of(result, output)).toList());
        try {
            Report.of(List.of(side), Criteria.USUAL).title(description).write(report);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage() + " The rows are in " + output + ", for latency report.", e);
        }
        System.err.println("Appended all rows to " + output + ", and drew them in " + report + ".");
    }
}
