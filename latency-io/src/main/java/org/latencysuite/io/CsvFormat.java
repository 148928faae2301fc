package org.latencysuite.io;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.codec.Version1;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.CsvLayout;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;

/**
 * One header, and rows that each stand alone. Every line is a row, so it is the last row of a benchmark that carries
 * the mark {@code ended}.
 *
 * @param header that of the file; an earlier release's lacks columns, whose cells then go into the notes
 */
record CsvFormat(List<String> header) implements Format {
    CsvFormat() {
        this(newestHeader());
    }

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine
                        .strip()
                        .startsWith(CsvLayout.FIRST_HEADER.substring(0, CsvLayout.FIRST_HEADER.indexOf(",segments")))
                && columnsOf(firstLine).containsAll(CsvLayout.NEEDED_TO_APPEND);
    }

    @Override
    public Format continuing(String firstLine) {
        return new CsvFormat(columnsOf(firstLine));
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        Map<String, String> shared = cellsOf(description);
        return new Encoder() {
            private int rows;
            private @Nullable Row last;

            @Override
            public String begin() {
                return follows ? "" : line(header);
            }

            @Override
            public String row(Row row) {
                if (++rows < description.run().sizes()) {
                    return line(description, shared, row, "", List.of());
                }
                last = row;
                return "";
            }

            @Override
            public String heldBack() {
                return last == null ? "" : line(description, shared, last, "", List.of());
            }

            @Override
            public String end(Outcome outcome) {
                return last == null
                        ? ""
                        : line(description, shared, last, outcome.status().label(), outcome.findingsInWords());
            }
        };
    }

    /** The first release's columns keep their places and the status stays last, for scripts that count them. */
    private static List<String> newestHeader() {
        SequencedSet<String> header = new LinkedHashSet<>(
                columnsOf(CsvLayout.FIRST_HEADER.replace(Version1.COMPANY, Facts.ARRANGEMENT.name())));
        header.addAll(List.of(CsvLayout.SPOILT, CsvLayout.DISTURBANCES));
        for (Column column : Column.values()) {
            header.add(column.label());
        }
        for (Fact<?> fact : Facts.all()) {
            if (isWritten(fact)) {
                header.add(fact.name());
            }
        }
        // Last, so that a line which is cut off anywhere never counts as ended.
        header.addLast(CsvLayout.STATUS);
        return List.copyOf(header);
    }

    /** What only describes a rank's machine is too long to repeat in every row. */
    private static boolean isWritten(Fact<?> fact) {
        return switch (fact.origin()) {
            case SETTING, CONDITION, IDENTITY -> true;
            case RANK -> fact.makesUnlike();
            case LOCAL_SETTING, VERSUS, READER -> false;
        };
    }

    private static List<String> columnsOf(String header) {
        return List.of(header.strip().split(",", -1));
    }

    private static Map<String, String> cellsOf(Description description) {
        Map<String, String> cells = new TreeMap<>(description.facts());
        cells.keySet()
                .removeIf(name -> Facts.named(name).filter(CsvFormat::isWritten).isEmpty());
        cells.put("pattern", description.subject().pattern().label());
        cells.put("element_bytes", Long.toString(description.subject().elementBytes()));
        description.zeroBytes().ifPresent(zero -> cells.put("zero_byte_us", Decimals.precise(zero.median(), 4)));
        cells.put(CsvLayout.WARNINGS, String.join(" ", description.warnings()));
        return cells;
    }

    private String line(
            Description description, Map<String, String> shared, Row row, String status, List<String> findings) {
        Map<String, String> cells = new TreeMap<>(shared);
        for (Column column : Column.values()) {
            if (column.isIn(description)) {
                cells.put(
                        column.label(),
                        column.of(row, description.subject().pattern()).replace("NaN", ""));
            }
        }
        cells.put("rounds", Integer.toString(row.rounds()));
        cells.put("retaken", Integer.toString(row.retaken()));
        cells.put(CsvLayout.SPOILT, row.quality().spoilt().map(Flaw::label).orElse(""));
        cells.put(
                CsvLayout.DISTURBANCES,
                row.disturbances().stream().map(Disturbance::label).collect(Collectors.joining(" ")));
        cells.put(CsvLayout.FINDINGS, String.join(" ", findings));
        cells.put(CsvLayout.STATUS, status);
        Map<String, String> homeless = new TreeMap<>(cells);
        header.forEach(homeless::remove);
        homeless.values().removeIf(String::isEmpty);
        cells.put(CsvLayout.NOTES, CsvLayout.notesCell(description.notes(), homeless));
        return line(
                header.stream().map(name -> text(cells.getOrDefault(name, ""))).toList());
    }

    /** Keeps a row on one line, and keeps a spreadsheet from running a text as a formula. */
    private static String text(String cell) {
        String flat = cell.replace('\r', ' ').replace('\n', ' ');
        return !flat.isBlank() && "=+-@".indexOf(flat.strip().charAt(0)) >= 0 ? "'" + flat : flat;
    }

    private static String line(List<String> cells) {
        return CSVFormat.DEFAULT.format(cells.toArray()) + "\n";
    }
}
