package org.latencysuite.io.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.latencysuite.internal.codec.Version1;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.CsvLayout;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.io.layout.Spreadsheet;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;

/** Our CSV format. Columns go by their names and rows by their benchmark, so either may have been rearranged. */
final class CsvDialect implements FileScanner.Dialect {
    private static final List<String> NEEDED =
            List.of("bytes", "median_us", "ci95_pct", "run", "benchmark", "pattern", "primitive", "status");

    private final FileScanner scanner;
    private final Map<String, Draft> drafts = new HashMap<>();
    private List<String> header = List.of();
    private Spreadsheet sheet = new Spreadsheet(',');

    CsvDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        if (line.length() > 4096 || line.startsWith("#") || line.startsWith("{")) {
            return false;
        }
        String lower = line.toLowerCase(Locale.ROOT);
        return lower.contains("median_us") && lower.contains("primitive") && lower.contains("ci95_pct");
    }

    @Override
    public void accept(String line) {
        if (starts(line)) {
            sheet = Spreadsheet.ofHeader(line);
            header = sheet.cells(scanner.unstripped().toLowerCase(Locale.ROOT));
            if (!header.containsAll(NEEDED)) {
                throw new IllegalArgumentException("the header needs all of the columns " + NEEDED);
            }
            return;
        }
        if (!isRow(scanner.unstripped())) {
            return;
        }
        List<String> cells = sheet.cells(scanner.unstripped());
        if (cells.stream().allMatch(String::isEmpty)) {
            return;
        }
        // A spreadsheet may drop empty cells at the end, and the clock's cost is never empty.
        if (cells.size() < (scanner.unterminated() ? header.size() : header.indexOf("clock_cost_ns") + 1)) {
            throw new IllegalArgumentException(
                    "the row has " + cells.size() + " cells, and the header " + header.size());
        }
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException("the row has more cells than the header; decimal commas would do that");
        }
        Map<String, String> row = new HashMap<>();
        for (int i = 0; i < Math.min(header.size(), cells.size()); i++) {
            row.put(header.get(i), cells.get(i));
        }
        row.putAll(CsvLayout.moreCellsIn(row.getOrDefault(CsvLayout.NOTES, "")));
        add(name -> row.getOrDefault(name, ""), row);
    }

    private boolean isRow(String line) {
        char delimiter = sheet.delimiter();
        long delimiters = line.chars().filter(c -> c == delimiter).count();
        // Our rows always have empty cells, and a job's list of hosts has none.
        boolean hasEmptyCell = line.replace(" ", "").contains("" + delimiter + delimiter) || line.contains("\"\"");
        return (delimiters >= header.size() / 2 && hasEmptyCell)
                || (Character.isDigit(line.strip().charAt(0))
                        && (delimiters >= NEEDED.size() || scanner.unterminated()));
    }

    /** A time such as 1.234 or 1,234 may have a separator of thousands. Then the bandwidth decides. */
    private double timeOf(UnaryOperator<String> cell, long bytes, Pattern pattern) {
        String text = cell.apply("median_us");
        if (!text.matches("[1-9]\\d{0,2}([.,]\\d{3})+") || (sheet.delimiter() == ',' && !text.contains(","))) {
            return Draft.number(Spreadsheet.withPoint(text));
        }
        double bandwidth = Draft.numberOrNaN(Spreadsheet.withPoint(cell.apply("mb_per_s")));
        for (String reading : List.of(
                text.replaceFirst("[.,](\\d+)$", "x$1").replaceAll("[.,]", "").replace('x', '.'),
                text.replaceAll("[.,]", ""))) {
            double time = Draft.number(reading);
            if (bandwidth == 0 || Math.abs(pattern.megabytesPerSecond(bytes, time) / bandwidth - 1) < 0.1) {
                return time;
            }
        }
        throw new IllegalArgumentException(
                "the time '" + text
                        + "' doesn't fit its bandwidth; a spreadsheet may have taken a decimal point for a separator of thousands. Use the original file");
    }

    private void add(UnaryOperator<String> cell, Map<String, String> row) {
        long bytes = Spreadsheet.whole(cell.apply("bytes"), "the size");
        Draft draft = drafts.computeIfAbsent(cell.apply("run") + " " + cell.apply("benchmark"), _ -> describe(row));
        draft.add(
                bytes,
                timeOf(cell, bytes, Objects.requireNonNull(draft.pattern)),
                Draft.numberOrNaN(Spreadsheet.withPoint(cell.apply("ci95_pct"))),
                Draft.numberOrNaN(Spreadsheet.withPoint(cell.apply(RankMean.COLUMN))));
        if (!cell.apply(CsvLayout.SPOILT).isEmpty()) {
            draft.spoil(bytes, cell.apply(CsvLayout.SPOILT));
        }
        draft.ended |= cell.apply(CsvLayout.STATUS).equalsIgnoreCase(Outcome.Status.ENDED.label());
        String warnings = cell.apply(CsvLayout.WARNINGS);
        List<String> disturbances = List.of(cell.apply(CsvLayout.DISTURBANCES).split(" ", -1));
        for (Disturbance disturbance : Disturbance.values()) {
            if (disturbances.contains(disturbance.label()) || warnings.contains(Version1.warningOf(disturbance))) {
                draft.disturbances.add(disturbance);
                warnings = warnings.replace(Version1.warningOf(disturbance), "").strip();
            }
        }
        if (!warnings.isEmpty()) {
            draft.warnings.add(warnings);
        }
        if (!cell.apply(CsvLayout.FINDINGS).isEmpty()) {
            draft.findings.add(new Finding.Text(cell.apply(CsvLayout.FINDINGS)));
        }
    }

    private Draft describe(Map<String, String> row) {
        Draft draft = scanner.begin("latency");
        draft.pattern = Pattern.of(row.getOrDefault("pattern", ""));
        row.forEach((name, value) -> {
            Optional<Fact<?>> fact = Facts.named(name);
            if (fact.isPresent() || name.equals(Version1.COMPANY)) {
                draft.facts.put(name, asWritten(fact.isPresent() ? fact.get().usual() : "", name, value));
            }
        });
        draft.migrate();
        return draft;
    }

    /** Undoes what a spreadsheet does to a value of the same type as {@code usual}. */
    private static String asWritten(Object usual, String name, String value) {
        return switch (usual) {
            case Boolean _ ->
                value.toLowerCase(Locale.ROOT)
                        .replaceFirst("^(wahr|vrai|verdadero|vero|waar)$", "true")
                        .replaceFirst("^(falsch|faux|falso|onwaar)$", "false");
            case Double _ -> Spreadsheet.withPoint(value);
            case Number _ ->
                value.isEmpty() || value.startsWith("-") ? value : Long.toString(Spreadsheet.whole(value, name));
            default -> value.replaceFirst("^'(?=\\s*[-=+@])", "");
        };
    }
}
