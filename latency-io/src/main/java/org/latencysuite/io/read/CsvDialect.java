package org.latencysuite.io.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.latencysuite.result.Pattern;

/** Our CSV format. Columns go by their names and rows by their benchmark, so either may have been rearranged. */
final class CsvDialect implements Reader.Dialect {
    private static final List<String> NEEDED =
            List.of("bytes", "median_us", "ci95_pct", "run", "benchmark", "pattern", "primitive", "status");

    private static final List<String> FACTS = Stream.concat(
                    Series.SUBJECT.stream(),
                    Stream.of(
                            "run",
                            "launch",
                            "benchmark",
                            "benchmarks",
                            "sizes",
                            "started",
                            "description",
                            "binding",
                            "mpi",
                            "variables",
                            "transport",
                            "first_host",
                            "second_host",
                            "first_cpus",
                            "second_cpus",
                            "timing",
                            "precision_pct",
                            "fixed_samples",
                            "fixed_rounds",
                            "established_us",
                            "layout"))
            .toList();

    private final Reader reader;
    private final Map<String, Draft> drafts = new HashMap<>();
    private List<String> header = List.of();

    CsvDialect(Reader reader) {
        this.reader = reader;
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
        if (!isRow && !(Character.isDigit(line.charAt(0)) && (commas >= NEEDED.size() || reader.unterminated()))) {
            return;
        }
        List<String> cells = cells(line);
        if (cells.stream().allMatch(String::isEmpty)) {
            return;
        }
        // A spreadsheet may drop empty cells at the end. Nothing that we need is among those.
        if (cells.size() < (reader.unterminated() ? header.size() : header.indexOf("clock_cost_ns") + 1)) {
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
        add(name -> row.getOrDefault(name, ""), row);
    }

    private void add(UnaryOperator<String> cell, Map<String, String> row) {
        long bytes = Draft.size(cell.apply("bytes"));
        double microseconds = Draft.number(cell.apply("median_us"));
        Draft draft = drafts.computeIfAbsent(cell.apply("run") + " " + cell.apply("benchmark"), _ -> describe(row));
        draft.add(bytes, microseconds, Draft.numberOrNaN(cell.apply("ci95_pct")));
        draft.ended |= cell.apply("status").equalsIgnoreCase("ended");
        if (!cell.apply("warnings").isEmpty()) {
            draft.warnings.add(cell.apply("warnings"));
        }
        if (!cell.apply("findings").isEmpty()) {
            draft.findings.add(cell.apply("findings"));
        }
    }

    private Draft describe(Map<String, String> row) {
        Draft draft = reader.begin("latency");
        draft.pattern = Pattern.of(row.getOrDefault("pattern", ""));
        for (String name : FACTS) {
            String value = row.getOrDefault(name, "");
            boolean flag = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
            draft.facts.put(name, flag ? value.toLowerCase(Locale.ROOT) : value.replaceFirst("^'(?=\\s*[-=+@])", ""));
        }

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
