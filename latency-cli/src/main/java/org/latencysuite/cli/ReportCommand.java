package org.latencysuite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency report}. */
@Command(description = "Draw results, ours or those of OSU, IMB or the C suite, as one HTML page or a gnuplot script.")
final class ReportCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Result files, or folders of them.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Default: report.html. A name ending in .gp gives a gnuplot script, and - prints the page.")
    private Path output = Path.of("report.html");

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException {
        List<Curve> curves = new ArrayList<>();
        for (Path file : new LinkedHashSet<>(files)) {
            curves.addAll(ResultFiles.read(file));
        }
        if (output.equals(OutputOptions.STDOUT)) {
            System.out.writeBytes(Report.html(curves).getBytes(UTF_8));
            if (System.out.checkError()) {
                throw new IOException("Standard output can't be written: it is closed, or its disk is full.");
            }
        } else {
            Report.write(curves, output);
            System.err.println("Wrote " + output + ".");
        }
        return 0;
    }
}
