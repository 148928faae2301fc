package org.latencysuite.io.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.latencysuite.internal.codec.Version1;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.CsvLayout;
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
            header = cells(line.toLowerCase(Locale.ROOT));
            if (header.size() < NEEDED.size()) {
                throw new IllegalArgumentException("the columns aren't separated by commas, as when a spreadsheet saves"
                        + " with semicolons or tabs. Use the original file, or save it with commas and decimal points");
            }
            if (!header.containsAll(NEEDED)) {
                throw new IllegalArgumentException("the header needs all of the columns " + NEEDED);
            }
            return;
        }
        long commas = line.chars().filter(c -> c == ',').count();
        // Our rows always have empty cells, and a job's list of hosts has none.
        boolean isRow =
                commas >= header.size() / 2 && (line.contains(",,") || line.contains("\"\"") || line.contains(", ,"));
        if (!isRow && !(Character.isDigit(line.charAt(0)) && (commas >= NEEDED.size() || scanner.unterminated()))) {
            return;
        }
        List<String> cells = cells(line);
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

    private void add(UnaryOperator<String> cell, Map<String, String> row) {
        long bytes = Draft.size(cell.apply("bytes"));
        double microseconds = Draft.number(cell.apply("median_us"));
        Draft draft = drafts.computeIfAbsent(cell.apply("run") + " " + cell.apply("benchmark"), _ -> describe(row));
        draft.add(bytes, microseconds, Draft.numberOrNaN(cell.apply("ci95_pct")));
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
                // A spreadsheet writes TRUE.
                boolean flag = fact.isPresent() && fact.get().usual() instanceof Boolean;
                draft.facts.put(
                        name, flag ? value.toLowerCase(Locale.ROOT) : value.replaceFirst("^'(?=\\s*[-=+@])", ""));
            }
        });
        draft.migrate();
        return draft;
    }

    private static List<String> cells(String line) {
        try (CSVParser parser = CSVParser.parse(
                line,
                CSVFormat.DEFAULT
                        .builder()
                        .setIgnoreSurroundingSpaces(true)
                        .setTrim(true)
                        .get())) {
            return parser.iterator().next().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException(
                    "the quotes don't fit comma-separated cells; a spreadsheet may have"
                            + " saved it with semicolons or tabs. Use the original file",
                    e);
        }
    }
}
