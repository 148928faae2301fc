package org.latencysuite.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Row;

/**
 * One fixed header, and rows that each stand alone. Every line is a row, so it is the last row of a benchmark that
 * carries the mark {@code ended}.
 */
record CsvFormat() implements Format {
    private static final List<String> SETTINGS = List.of(
            "segments",
            "window",
            "verify",
            "overlap",
            "alloc_mem",
            "buffers",
            "pack",
            "heap",
            "tail",
            "company",
            "timing",
            "hints",
            "precision_pct",
            "fixed_samples",
            "fixed_rounds");

    private static final List<String> OTHERS = List.of(
            "rounds",
            "retaken",
            "run",
            "launch",
            "benchmark",
            "benchmarks",
            "sizes",
            "started",
            "primitive",
            "pattern",
            "datatype",
            "element_bytes",
            "layout",
            "communicator",
            "binding",
            "first_rank",
            "second_rank",
            "first_host",
            "second_host",
            "first_cpus",
            "second_cpus",
            "mpi",
            "variables",
            "transport",
            "clock_cost_ns",
            "zero_byte_us",
            "established_us",
            "first_exchange_us",
            "description",
            "notes",
            "warnings",
            "findings",
            "status");

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.strip().equals(String.join(",", header()));
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        return new Encoder() {
            private int rows;
            private @Nullable Row last;

            @Override
            public String begin() {
                return follows ? "" : line(header());
            }

            @Override
            public String row(Row row) {
                if (++rows < description.run().sizes()) {
                    return line(description, row, "", List.of());
                }
                last = row;
                return "";
            }

            @Override
            public String end(Outcome outcome) {
                return last == null
                        ? ""
                        : line(description, last, outcome.status().label(), outcome.findings());
            }
        };
    }

    static List<String> header() {
        List<String> header = new ArrayList<>();
        for (Column column : Column.values()) {
            header.add(column.label());
        }
        header.addAll(SETTINGS);
        header.addAll(OTHERS);
        return header;
    }

    private static String line(Description description, Row row, String status, List<String> findings) {
        Map<String, Object> cells = new HashMap<>(description.settings());
        for (Column column : Column.values()) {
            cells.put(
                    column.label(),
                    column.isIn(description)
                            ? column.of(row, description.subject().pattern()).replace("NaN", "")
                            : "");
        }
        cells.put("rounds", row.rounds());
        cells.put("retaken", row.retaken());
        Description.Run run = description.run();
        cells.put("run", run.id());
        cells.put("launch", run.launch());
        cells.put("benchmark", run.benchmark());
        cells.put("benchmarks", run.benchmarks());
        cells.put("sizes", run.sizes());
        cells.put("started", run.started());
        cells.put("description", run.text());
        Description.Subject subject = description.subject();
        cells.put("primitive", subject.primitive());
        cells.put("pattern", subject.pattern().label());
        cells.put("datatype", subject.datatype());
        cells.put("element_bytes", subject.elementBytes());
        cells.put("communicator", subject.communicator());
        cells.put("binding", subject.binding());
        place(cells, "first_", description.first());
        place(cells, "second_", description.second());
        cells.put("mpi", description.first().details().getOrDefault("mpi", ""));
        cells.put("variables", description.first().details().getOrDefault("variables", ""));
        cells.put(
                "zero_byte_us",
                description
                        .zeroBytes()
                        .map(zero -> Numbers.precise(zero.median(), 4))
                        .orElse(""));
        cells.putAll(description.conditions());
        cells.put("notes", String.join(" ", description.notes()));
        List<String> warnings = new ArrayList<>(description.warnings());
        row.disturbances().forEach(kind -> warnings.add("A JVM " + kind.label() + " fell inside a sample."));
        cells.put("warnings", String.join(" ", warnings));
        cells.put("findings", String.join(" ", findings));
        cells.put("status", status);
        return line(header().stream()
                .map(name -> text(cells.getOrDefault(name, "").toString()))
                .toList());
    }

    private static void place(Map<String, Object> cells, String prefix, Place place) {
        cells.put(prefix + "rank", place.rank());
        cells.put(prefix + "host", place.host());
        cells.put(prefix + "cpus", place.cpus());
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
