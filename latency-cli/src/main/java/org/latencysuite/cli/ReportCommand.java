package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.report.Report;
import org.latencysuite.io.workload.Profile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency report}. */
@Command(
        description =
                "Draw results, ours or those of OSU, IMB, NetPIPE or the C suite, as one HTML page or a gnuplot script.",
        sortOptions = false)
final class ReportCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A file or a folder for each side, the baseline first. Or one folder of them, or a profile.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Default: report.html. A name ending in .gp gives a gnuplot script, and - prints the page.")
    private Path output = Path.of("report.html");

    @Option(names = "--title", paramLabel = "TEXT", description = "The page's title. Default: the sides' names.")
    private String title = "";

    @Option(names = "--history", description = "Take one folder with a file for each night, and draw them over time.")
    private boolean history;

    @Mixin
    private CriteriaOptions criteria = new CriteriaOptions();

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException {
        Report report = report().title(title);
        if (output.equals(OutputOptions.STDOUT)) {
            OutputOptions.print(report.html());
        } else {
            report.write(output);
            System.err.println("Wrote " + output + ".");
        }
        return 0;
    }

    private Report report() throws IOException {
        if (history) {
            return Report.ofHistory(CompareCommand.nightsIn(files), criteria.over(Criteria.USUAL));
        }
        Optional<Profile> profile = files.size() == 1 ? Profile.storedIn(files.getFirst()) : Optional.empty();
        if (profile.isPresent()) {
            return Report.ofProfile(profile.get());
        }
        List<Side> sides = files.size() == 1 && Files.isDirectory(files.getFirst())
                ? Side.entriesOf(files.getFirst())
                : Side.read(files.stream().distinct().toList());
        return Report.of(sides, criteria.over(Criteria.storedIn(sides)));
    }
}
