package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.ComparisonFormat;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.Versus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code latency versus}. */
@Command(
        description = {
            "Launch two or more sides in turn until it is clear which is faster. Exits 3 if one is slower than the first,"
                    + " 4 if it can't tell.",
            "%n  latency versus --side 'old: --mpi /opt/a' --side 'new: --mpi /opt/b UCX_TLS=sm,self'%n",
            "The options of run, below, hold for all sides that don't give their own. The default sizes are "
                    + SideOptions.USUAL_SIZES + "."
        },
        sortOptions = false,
        abbreviateSynopsis = true)
final class VersusCommand implements Callable<Integer> {
    @Option(
            names = "--side",
            paramLabel = "'NAME: WORDS'",
            description =
                    "A side, with NAME=VALUE for its ranks' variables, and options of run. The first is the baseline.")
    private List<String> sides = new ArrayList<>();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Give up after this long. Default: 300.")
    private @Nullable String timeLimit;

    @Option(names = "--every-size", description = "Go on after a regression is found, until every size has a verdict.")
    private boolean everySize;

    @Mixin
    private CriteriaOptions criteria = new CriteriaOptions();

    @Mixin
    private VerdictOptions verdict = new VerdictOptions();

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Store the launches in this new .jsonl file, for compare and report.")
    private @Nullable Path output;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Rank.number().isPresent()) {
            throw new IllegalArgumentException("versus starts the ranks of each side itself. Start it without mpirun or"
                    + " srun; in a batch job it finds the nodes.");
        }
        if (sides.size() < 2) {
            throw new IllegalArgumentException(
                    "versus needs two sides or more, as in --side 'plain:' --side 'tuned: NAME=VALUE'.");
        }
        ComparisonFormat format = verdict.format();
        Duration limit = timeLimit == null ? Versus.USUAL_TIME_LIMIT : MethodOptions.seconds("--time-limit", timeLimit);
        List<OptionSpec> shared =
                Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptions();
        SideOptions baseline = SideOptions.parse(sides.getFirst(), shared);
        Versus versus = Versus.of(baseline.name(), baseline.launcher());
        for (String text : sides.subList(1, sides.size())) {
            SideOptions side = SideOptions.parse(text, shared);
            versus = versus.against(side.name(), side.launcher());
        }
        versus = versus.criteria(criteria.over(Criteria.USUAL)).timeLimit(limit).everySize(everySize);
        versus = output == null || output.equals(OutputOptions.STDOUT) ? versus : versus.output(output);
        InterruptNotice.enable("starting the ranks");
        Comparison comparison = versus.run(new VersusProgress(limit));
        InterruptNotice.disable();
        TerminalProgress.clear();
        return VerdictOptions.print(comparison, format);
    }
}
