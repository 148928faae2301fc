package org.latencysuite.io.read;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.latencysuite.io.layout.Lines;
import org.latencysuite.result.Result;

/**
 * Reads result files as people keep them: with warnings and job-script chatter among the lines, several runs in one
 * file, CRLF or a byte-order mark. A last line that may be cut off is left out, and its curve is not whole.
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
        if (Files.isDirectory(fileOrFolder)) {
            try (Stream<Path> files = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    if (!("/" + fileOrFolder.relativize(file)).contains("/.")) {
                        curves.addAll(new FileScanner(file, false).read().curves());
                    }
                }
            }
        } else {
            curves.addAll(new FileScanner(fileOrFolder, false).read().curves());
        }
        if (curves.isEmpty()) {
            throw new IOException(fileOrFolder + " has no results in it. It should be UTF-8 text from latency, the C"
                    + " latency-testsuite, OSU's point-to-point or one-sided programs, or IMB, with its header lines.");
        }
        return curves;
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
