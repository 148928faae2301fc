package org.latencysuite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.io.Format;
import org.latencysuite.io.Formats;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.ResultSink;
import picocli.CommandLine.Option;

/** The options that say where results go. */
final class OutputOptions {
    /** What {@code --output} takes for standard output. */
    static final Path STDOUT = Path.of("-");

    /** Makes the ranks write nothing, where their launcher deals with the results. */
    static final String TO_LAUNCHER = "--to-launcher";

    @Option(names = "--description", paramLabel = "TEXT", description = "Your own words, stored with the results.")
    String description = "";

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "gnuplot, classic, csv or jsonl. Default: by the file's extension, else gnuplot.")
    private @Nullable String format;

    @Option(names = "--output", paramLabel = "FILE", description = "Append to this file. Default: -, standard output.")
    private Path output = STDOUT;

    @Option(names = "--mpi-io", description = "Write that file with MPI-IO.")
    private boolean mpiIo;

    @Option(names = "--sink", paramLabel = "NAME[:ARG]", description = "Send the results there too. Repeatable.")
    private List<String> more = new ArrayList<>();

    @Option(names = TO_LAUNCHER, hidden = true)
    private boolean toLauncher;

    /** Whether a summary stands in for the rows on standard output, unless a format asks for them. */
    boolean summarises;

    /** Prints a whole document in UTF-8, whatever the locale. */
    static void print(String document) throws IOException {
        System.out.writeBytes(document.getBytes(UTF_8));
        if (System.out.checkError()) {
            throw new IOException("Standard output can't be written: it is closed, or its disk is full.");
        }
    }

    /** Returns whether results go to a file alone, so that their findings need saying apart. */
    boolean bypassesStdout() {
        return !output.equals(STDOUT) && more.stream().noneMatch(label -> label.startsWith("stdout"));
    }

    boolean isForLauncher() {
        return toLauncher;
    }

    /** Returns the format in which rows go to standard output, if they do. */
    Optional<Format> stdoutFormat() {
        List<ResultSink> sinks = sinks();
        return Formats.all().stream()
                .filter(one -> sinks.contains(Sinks.stdout(one)))
                .findFirst();
    }

    List<ResultSink> sinks() {
        if (toLauncher) {
            return List.of();
        }
        Path file = output.equals(STDOUT) ? null : output;
        if (mpiIo && file == null) {
            throw new IllegalArgumentException("--mpi-io needs a file. Name it with --output.");
        }
        if (format == null && file != null && file.toString().endsWith(".html")) {
            throw new IllegalArgumentException(
                    "run writes numbers, and latency report draws them. Name a .jsonl file here.");
        }
        List<ResultSink> sinks = new ArrayList<>();
        for (String label : more) {
            sinks.add(Catalog.find(ResultSink.class, label));
        }
        Format chosen =
                format != null ? Formats.named(format) : file != null ? Formats.forFile(file) : Formats.gnuplot();
        if (file != null) {
            sinks.addFirst(mpiIo ? Sinks.mpiIo(file, chosen) : Sinks.file(file, chosen));
        } else if (!(summarises && format == null) && more.stream().noneMatch(label -> label.startsWith("stdout:"))) {
            sinks.remove(Sinks.stdout());
            sinks.addFirst(Sinks.stdout(chosen));
        }
        return sinks;
    }
}
