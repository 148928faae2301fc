package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.ComparisonFormat;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.History;
import org.latencysuite.io.compare.Side;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency compare}. */
@Command(
        description = "Compare stored results with the first of them. Exits 3 on a regression, 4 if it can't tell.",
        sortOptions = false)
final class CompareCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A file or a folder for each side, the baseline first. Or one file that versus wrote.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--history",
            description =
                    "Take one folder with a file for each night, and compare the last night with the earlier ones.")
    private boolean history;

    @Mixin
    private CriteriaOptions criteria = new CriteriaOptions();

    @Mixin
    private VerdictOptions verdict = new VerdictOptions();

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException {
        ComparisonFormat format = verdict.format();
        Criteria usual = criteria.over(Criteria.USUAL);
        if (history) {
            return VerdictOptions.print(History.of(nightsIn(files), usual).tonight(), format);
        }
        List<Side> sides = Side.read(files);
        if (files.size() > 1) {
            return VerdictOptions.print(Comparison.of(sides, usual), format);
        }
        List<Side> stored = Side.storedIn(sides.getFirst().curves());
        if (stored.size() < 2) {
            throw new IllegalArgumentException(
                    files.getFirst() + " holds no sides of latency versus. Name another file to"
                            + " compare with it, or add --history for a folder of nights.");
        }
        return VerdictOptions.print(Comparison.of(stored, criteria.over(Criteria.storedIn(stored))), format);
    }

    static List<Side> nightsIn(List<Path> files) throws IOException {
        if (files.size() > 1) {
            throw new IllegalArgumentException("--history takes one folder, with tonight's results in it too.");
        }
        return History.nightsIn(files.getFirst());
    }
}
