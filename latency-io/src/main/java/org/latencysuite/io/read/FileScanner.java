package org.latencysuite.io.read;

import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.io.layout.Lines;
import org.latencysuite.result.Result;

/** Goes through one file, and hands each line to the dialect whose header came last. */
final class FileScanner {
    private static final int MOST_NOTED = 8;
    private static final int LONGEST_NOTE = 120;

    private final Path file;
    private final List<Supplier<Optional<Curve>>> found = new ArrayList<>();
    private final JsonlDialect jsonl;
    private final List<Dialect> dialects;
    private @Nullable Dialect current;
    private @Nullable Draft lastDraft;
    private boolean unterminated;
    private String unstripped = "";
    private int number;

    /** What was passed over, and the line where each kind came first. */
    private final Map<String, Integer> passedOver = new LinkedHashMap<>();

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
                new CSuiteDialect(this),
                new NetpipeDialect(this));
    }

    FileScanner read() throws IOException {
        try (Lines lines = new Lines(file)) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                unterminated = lines.unterminated();
                number++;
                unstripped = line.startsWith("{") ? line : Decoration.strip(line);
                accept(unstripped.strip());
            }
        }
        return this;
    }

    private void accept(String line) throws IOException {
        try {
            // No program's output starts with one of our JSON lines, and a large survey has half a million.
            for (Dialect dialect : line.startsWith("{\"type\":") ? List.<Dialect>of() : dialects) {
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
                | ArithmeticException
                | DateTimeException e) {
            if (!unterminated || found.isEmpty()) {
                String reason =
                        String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                throw new IOException(file + ", line " + number + ": " + reason.replaceFirst("\\.$", "") + ".", e);
            }
            // After a whole pair, the run is seen to lack the one that was cut off.
            if (lastDraft != null) {
                lastDraft.cutOff();
            }
        }
    }

    Draft begin(String tool) {
        Draft draft = new Draft(tool);
        found.add(() -> draft.toCurve(file));
        lastDraft = draft;
        return draft;
    }

    /** Adds a curve that a single line gave, without keeping its draft. */
    void add(Draft whole, SortedMap<String, String> facts) {
        Curve curve = whole.toCurve(file, facts).orElseThrow();
        found.add(() -> Optional.of(curve));
        lastDraft = null;
    }

    /** Returns whether the current line is the last and has no line end, so that it may be cut off. */
    boolean unterminated() {
        return unterminated;
    }

    /** Returns the current line with the blanks at its ends, which are cells where tabs separate those. */
    String unstripped() {
        return unstripped;
    }

    void passOver(String what) {
        if (passedOver.size() <= MOST_NOTED) {
            passedOver.putIfAbsent(what.substring(0, Math.min(what.length(), LONGEST_NOTE)), number);
        }
    }

    /** Says what was passed over, if anything was. */
    Optional<String> note() {
        List<String> parts = passedOver.entrySet().stream()
                .map(part -> part.getKey() + " (line " + part.getValue() + ")")
                .toList();
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("Passed over in " + file.getFileName() + ": "
                        + String.join(", ", parts.subList(0, Math.min(parts.size(), MOST_NOTED)))
                        + (parts.size() > MOST_NOTED ? " and more" : "") + ".");
    }

    List<Curve> curves() {
        return found.stream().flatMap(curve -> curve.get().stream()).toList();
    }

    List<Result> results() {
        return jsonl.results();
    }
}
