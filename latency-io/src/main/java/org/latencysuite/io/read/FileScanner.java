package org.latencysuite.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.latencysuite.result.Result;

/** Goes through one file, and hands each line to the dialect whose header came last. */
final class FileScanner {
    /** What {@code mpirun --tag-output}, {@code mpiexec -l} and {@code srun --label} put before each line. */
    private static final java.util.regex.Pattern TAG =
            java.util.regex.Pattern.compile("^(\\[\\d+,\\d+]<std(out|err)>: ?| *\\d+: |\\[\\d+] )");

    private final Path file;
    private final List<Draft> drafts = new ArrayList<>();
    private final JsonlDialect jsonl;
    private final List<Dialect> dialects;
    private boolean unterminated;

    /** One program's or format's lines. A line that is wrong throws {@link IllegalArgumentException}. */
    interface Dialect {
        /** Returns whether this line, stripped, is the start of its output. */
        boolean starts(String line);

        void accept(String line);
    }

    /** Whole results, with their samples, are kept only on request. */
    FileScanner(Path file, boolean keepsResults) {
        this.file = file;
        this.jsonl = new JsonlDialect(this, keepsResults);
        this.dialects = List.of(
                jsonl,
                new CsvDialect(this),
                new OwnTextDialect(this),
                new OsuDialect(this),
                new ImbDialect(this),
                new CSuiteDialect(this));
    }

    FileScanner read() throws IOException {
        String text = text();
        Dialect current = null;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = TAG.matcher(lines.next().replace("\uFEFF", ""))
                    .replaceFirst("")
                    .strip();
            number++;
            unterminated = !lines.hasNext() && !text.endsWith("\n") && !text.endsWith("\r");
            try {
                for (Dialect dialect : dialects) {
                    if (dialect.starts(line)) {
                        current = dialect;
                    }
                }
                if (current != null && !line.isEmpty()) {
                    current.accept(line);
                }
            } catch (IllegalArgumentException
                    | IllegalStateException
                    | UnsupportedOperationException
                    | DateTimeException e) {
                if (!unterminated || drafts.isEmpty()) {
                    String reason =
                            String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                    throw new IOException(file + ", line " + number + ": " + reason + ".", e);
                }
                drafts.getLast().cutOff();
            }
        }
        return this;
    }

    Draft begin(String tool) {
        drafts.add(new Draft(tool));
        return drafts.getLast();
    }

    /** Returns whether the current line is the last and has no line end, so that it may be cut off. */
    boolean unterminated() {
        return unterminated;
    }

    List<Curve> curves() {

        List<Curve> curves = new ArrayList<>();
        for (Draft draft : drafts) {
            draft.toCurve(file).ifPresent(curves::add);
        }
        return curves;
    }

    List<Result> results() {
        return jsonl.results();
    }

    private String text() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Files.size(file) > ResultFiles.LARGEST ? null : in.readNBytes((int) ResultFiles.LARGEST + 1);
            if (bytes == null || bytes.length > ResultFiles.LARGEST) {
                throw new IOException(file + " is larger than the limit of 1 GiB. Split it between runs.");
            }
            return new String(bytes, UTF_8);
        } catch (NoSuchFileException e) {
            throw new IOException(file + " doesn't exist. Check the path.", e);
        } catch (AccessDeniedException e) {
            throw new IOException(file + " can't be read: permission is denied.", e);
        }
    }
}
