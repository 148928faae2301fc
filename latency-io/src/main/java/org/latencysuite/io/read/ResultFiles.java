package org.latencysuite.io.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.latencysuite.io.layout.Lines;
import org.latencysuite.result.Result;

/**
 * Reads result files as people keep them: with warnings and job-script chatter among the lines, several runs in one
 * file, CRLF or a byte-order mark. A last line that may be cut off is left out, and its curve is not whole. A table
 * that isn't known is passed over, and the curves' warnings say so.
 */
public final class ResultFiles {
    /** The largest file that is read, in bytes: 1 GiB. */
    public static final long LARGEST = Lines.LARGEST;

    private ResultFiles() {}

    /**
     * Reads a file, or the files in a folder and below it. In a folder, hidden files and those that hold no results are
     * passed over.
     *
     * @throws IOException naming the file and the line, for anything that looks like results and can't be read as such
     */
    public static List<Curve> read(Path fileOrFolder) throws IOException {
        List<Curve> curves = new ArrayList<>();
        List<String> unattached = new ArrayList<>();
        for (Path file : filesIn(fileOrFolder)) {
            FileScanner scanner = new FileScanner(file, false).read();
            List<Curve> found = scanner.curves();
            if (found.isEmpty()) {
                scanner.note().ifPresent(unattached::add);
            }
            curves.addAll(noted(found, scanner.note().stream().toList()));
        }
        if (curves.isEmpty()) {
            throw new IOException(fileOrFolder + " has no results in it. It should be text from latency, the C"
                    + " latency-testsuite, OSU's programs for MPI, IMB or NetPIPE, with its header lines."
                    + unattached.stream().findFirst().map(note -> " " + note).orElse(""));
        }
        return noted(curves, unattached);
    }

    private static List<Path> filesIn(Path fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(fileOrFolder);
        }
        try (Stream<Path> files = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !("/" + fileOrFolder.relativize(file)).contains("/."))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(
                    fileOrFolder + " has a folder that can't be read, or a link to itself: "
                            + Objects.requireNonNull(e.getCause()).getMessage(),
                    e);
        }
    }

    private static List<Curve> noted(List<Curve> curves, List<String> notes) {
        String warning = String.join(" ", notes);
        return notes.isEmpty()
                ? curves
                : curves.stream().map(curve -> curve.withWarning(warning)).toList();
    }

    /**
     * Reads a {@code jsonl} file back into the results that were written, samples included. Benchmarks that didn't end
     * have the rows that they finished, and count as failed.
     */
    public static List<Result> readJsonl(Path file) throws IOException {
        List<Result> results = new FileScanner(file, true).read().results();
        if (results.isEmpty()) {
            throw new IOException(file + " has no results in the jsonl format.");
        }
        return results;
    }
}
