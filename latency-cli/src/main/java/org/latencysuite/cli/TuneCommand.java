package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.latencysuite.io.tune.Knob;
import org.latencysuite.io.tune.Tuner;
import org.latencysuite.io.tune.Tuning;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code latency tune}. */
@Command(
        description = {
            "Search the MPI's settings for those that make a workload fastest, and write them for a shell.",
            "%n  latency tune --workload workload.csv --output tuned.env%n",
            "Without --workload, the options of run, below, say what to measure, and each size counts once."
        },
        sortOptions = false,
        abbreviateSynopsis = true)
final class TuneCommand implements Callable<Integer> {
    @Option(names = "--output", paramLabel = "FILE", description = "Where the export lines go. Default: tuned.env.")
    private Path output = Path.of("tuned.env");

    @Option(
            names = "--vary",
            paramLabel = "NAME=A,B",
            description = "A variable and its values to try, in place of the usual list. Repeatable.")
    private List<String> knobs = new ArrayList<>();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "End after this long. Default: 120.")
    private @Nullable String timeLimit;

    @Option(
            names = "--results",
            paramLabel = "FILE",
            description = "Store the final comparison in this new .jsonl file, for report.")
    private @Nullable Path results;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Rank.number().isPresent()) {
            throw new IllegalArgumentException(
                    "tune starts the ranks itself. Start it without mpirun or srun; in a batch job it finds the nodes.");
        }
        if (results != null && (Files.exists(results) || !results.toString().endsWith(".jsonl"))) {
            throw new IllegalArgumentException("--results takes a new file that ends in .jsonl, not " + results + ".");
        }
        if (!output.equals(OutputOptions.STDOUT)) {
            Tuning.checkWritable(output);
        }
        Tuner tuner = Tuner.of(launcher());
        for (String knob : knobs) {
            tuner = tuner.vary(Knob.parse(knob));
        }
        tuner = timeLimit == null ? tuner : tuner.timeLimit(MethodOptions.seconds("--time-limit", timeLimit));
        InterruptNotice.enable("starting the ranks");
        Tuning tuning = (results == null ? tuner : tuner.output(results)).run(System.err::println);
        InterruptNotice.disable();
        TerminalProgress.clear();
        if (output.equals(OutputOptions.STDOUT)) {
            OutputOptions.print(tuning.shellScript());
        } else {
            tuning.inWords().forEach(System.out::println);
            tuning.write(output);
            System.err.println("Wrote " + output
                    + (tuning.settings().isEmpty() ? ", which sets nothing." : ". Source it before mpirun."));
        }
        return 0;
    }

    private Tuner.Launcher launcher() throws IOException {
        CommandLine.ParseResult parsed =
                Objects.requireNonNull(spec).commandLine().getParseResult();
        // A setting that hangs shouldn't use up the search's time.
        SideOptions defaults = SideOptions.parse(
                "defaults:" + (parsed.hasMatchedOption("--timeout") ? "" : " --timeout 10"), parsed.matchedOptions());
        SideOptions.Launches launches = defaults.launches();
        return launches::launch;
    }
}
