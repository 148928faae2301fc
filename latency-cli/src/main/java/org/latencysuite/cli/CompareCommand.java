package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.read.ResultFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency compare}. */
@Command(
        description =
                "Compare B with A, each a result file or a folder of them. Exits 3 on a regression, 4 if it can't tell.")
final class CompareCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "A", description = "The baseline.")
    private Path baseline = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "The candidate.")
    private Path candidate = Path.of("");

    @Option(names = "--threshold", paramLabel = "PERCENT", description = "The change that counts. Default: 5.")
    private String threshold = "5";

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException {
        double percent = MethodOptions.number("--threshold", threshold, "%");
        Comparison comparison = Comparison.of(ResultFiles.read(baseline), ResultFiles.read(candidate), percent);
        StringBuilder text = new StringBuilder();
        for (Comparison.Table table : comparison.tables()) {
            comment(text, table.name());
            comment(text, "launches: A has " + table.launchesOfA() + "; B has " + table.launchesOfB());
            table.differences().forEach(difference -> comment(text, difference));
            text.append(String.format(
                    "%-10s %12s %12s %8s %8s %8s  %s\n", "# bytes", "a_us", "b_us", "b/a", "from", "to", "verdict"));
            for (Comparison.Line line : table.lines()) {
                text.append(String.format(
                                Locale.ROOT,
                                "%-10d %12.4f %12.4f %8.3f %8.3f %8.3f  %s\n",
                                line.bytes(),
                                line.a(),
                                line.b(),
                                line.ratio(),
                                line.low(),
                                line.high(),
                                line.verdict().inWords())
                        .replace("NaN", "  -"));
            }
            text.append('\n');
        }
        comparison.problems().forEach(problem -> comment(text, problem));
        comment(text, "verdict: " + comparison.verdict().inWords());
        System.out.print(text);
        if (System.out.checkError()) {
            throw new IOException("Standard output can't be written: it is closed, or its disk is full.");
        }
        return switch (comparison.verdict()) {
            case SLOWER -> Failures.MISSED;
            case CANNOT_TELL -> Failures.CANNOT_TELL;
            case SAME, FASTER, NO_SLOWER -> 0;
        };
    }

    private static void comment(StringBuilder text, String line) {
        text.append("# ").append(line.replaceAll("\\p{Cntrl}", " ")).append('\n');
    }
}
