package org.latencysuite.io.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A table of another program. Its sizes rise, and it has no end mark, so it ends where other text is followed by
 * numbers that don't continue it.
 */
final class PeerTable {
    final Draft draft;

    private final FileScanner scanner;
    private final List<String> columns;
    private final boolean hasSizes;
    private long lastSize = -1;
    private int lastWidth;
    private boolean interrupted;
    private boolean over;

    /** A row's cells, by the names of their columns. */
    record Cells(List<String> columns, List<String> cells) {
        boolean has(String column) {
            return columns.contains(column);
        }

        String text(String column) {
            return has(column) ? cells.get(columns.indexOf(column)) : "";
        }

        double number(String column) {
            return Draft.number(text(column));
        }

        /** Returns those of some columns that it has, under other names. */
        Map<String, Double> numbers(Map<String, String> newNames) {
            return newNames.keySet().stream().filter(this::has).collect(Collectors.toMap(newNames::get, this::number));
        }
    }

    /** A table without sizes, as a barrier's, has one row. */
    PeerTable(FileScanner scanner, Draft draft, List<String> columns, boolean hasSizes) {
        this.scanner = scanner;
        this.draft = draft;
        this.columns = columns;
        this.hasSizes = hasSizes;
    }

    static boolean isNumbers(String line) {
        return Character.isDigit(line.charAt(0)) && line.chars().allMatch(c -> "0123456789.eE+- \t".indexOf(c) >= 0);
    }

    boolean hasRows() {
        return lastSize >= 0;
    }

    /** Returns the line as a row, if it is one. */
    Optional<Cells> row(String line) {
        List<String> words = List.of(line.split("\\s+", -1));
        boolean continues = hasSizes
                && words.size() == lastWidth
                && words.getFirst().matches("\\d{1,18}")
                && Long.parseLong(words.getFirst()) > lastSize;
        if (over || (hasRows() && !continues && (interrupted || !hasSizes))) {
            if (words.size() > 1 && isNumbers(line)) {
                over = true;
                scanner.passOver("numbers under no known header");
            }
            return Optional.empty();
        }
        Optional<List<String>> cells =
                hasSizes ? draft.cells(line, columns.size(), scanner.unterminated()) : onlyRow(line, words);
        interrupted = cells.isEmpty();
        if (cells.isPresent()) {
            lastSize = hasSizes ? Draft.size(words.getFirst()) : 0;
            lastWidth = words.size();
        }
        return cells.map(found -> new Cells(columns, found));
    }

    /** Adds a time, unless it was printed with too few digits to be one. */
    void add(long bytes, double microseconds, Map<String, Double> others) {
        if (microseconds == 0 || Double.isInfinite(microseconds)) {
            draft.warnings.add("Rows that are printed as 0 are left out.");
        } else {
            draft.add(new Curve.Point(bytes, microseconds, Double.NaN, others));
        }
    }

    private Optional<List<String>> onlyRow(String line, List<String> words) {
        if (words.size() != columns.size() || !isNumbers(line) || !line.contains(".")) {
            return Optional.empty();
        }
        if (scanner.unterminated() && !line.matches(".*\\.\\d\\d")) {
            draft.cutOff();
            return Optional.empty();
        }
        return Optional.of(words);
    }
}
