package org.latencysuite.io.read;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.io.layout.SpoiltMark;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Pattern;

/** Our gnuplot and classic formats. */
final class OwnTextDialect implements FileScanner.Dialect {
    private static final java.util.regex.Pattern RUN = java.util.regex.Pattern.compile(
            "(\\S+), launch (\\d+), benchmark (\\d+) of (\\d+), (\\d+) sizes?, started (\\S+)");
    private static final java.util.regex.Pattern PLACE =
            java.util.regex.Pattern.compile("rank (\\d+) on (.*), CPUs (.*)");

    private final FileScanner scanner;
    private Draft draft = new Draft("");
    private List<String> columns = List.of();

    OwnTextDialect(FileScanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("# latency results, ");
    }

    @Override
    public void accept(String line) {
        if (starts(line)) {
            draft = scanner.begin("latency");
            columns = List.of();
        } else if (line.equals("# ended")) {
            draft.ended = true;
            columns = List.of();
        } else if (line.startsWith("#")) {
            comment(line.substring(1).strip());
        } else if (!columns.isEmpty()) {
            String flaw = SpoiltMark.flawIn(line);
            draft.cells(SpoiltMark.strip(line), columns.size(), scanner.unterminated())
                    .ifPresent(cells -> {
                        // A mark may have been cut off, and a spoilt row mustn't pass for a clean one.
                        if (scanner.unterminated()) {
                            draft.cutOff();
                            return;
                        }
                        row(cells);
                        if (!flaw.isEmpty()) {
                            draft.spoil(Draft.size(cells.getFirst()), flaw);
                        }
                    });
        }
    }

    private void row(List<String> cells) {
        long bytes = Draft.size(cells.getFirst());
        if (columns.contains("median_us")) {
            draft.add(
                    bytes,
                    Draft.number(cells.get(columns.indexOf("median_us"))),
                    Draft.numberOrNaN(cells.get(columns.indexOf("ci95_pct"))),
                    columns.contains(RankMean.COLUMN)
                            ? Draft.numberOrNaN(cells.get(columns.indexOf(RankMean.COLUMN)))
                            : Double.NaN);
        } else {
            draft.facts.put("statistic", columns.contains("compute_steps") ? "average with computation" : "average");
            draft.add(bytes, 1000 * Draft.number(cells.get(columns.indexOf("avg_ms"))), Double.NaN, Double.NaN);
        }
    }

    private void comment(String text) {
        List<String> words = List.of(text.split("\\s+", -1));
        if (words.getFirst().equals("bytes")
                && (words.containsAll(List.of("median_us", "ci95_pct")) || words.contains("avg_ms"))) {
            columns = words;
            draft.migrate();
        }
        String[] parts = text.split(": ", 2);
        if (parts.length < 2 || text.startsWith("#") || draft.ended) {
            return;
        }
        String key = parts[0];
        String value = parts[1];
        switch (key) {
            case "run" -> groups(RUN, value, "run", "launch", "benchmark", "benchmarks", "sizes", "started");
            case "first", "second" -> groups(PLACE, value, key + "_rank", key + "_host", key + "_cpus");
            case "pattern" -> draft.pattern = Pattern.of(value.split(" ", 2)[0]);
            case "datatype" -> draft.facts.put(key, value.replaceFirst(" \\(\\d+ B\\)$", ""));
            case "settings" -> {
                for (String setting : value.split(", (?=\\w+=)(?![^{]*})", -1)) {
                    String[] pair = setting.split("=", 2);
                    draft.facts.put(pair[0], pair[pair.length - 1]);
                }
            }
            case "warning", "failed", "unsupported" -> draft.warnings.add(value);
            case "disturbed" ->
                Arrays.stream(Disturbance.values())
                        .filter(kind -> words.contains(kind.label()))
                        .forEach(draft.disturbances::add);
            case "finding" -> draft.findings.add(new Finding.Text(value));
            case "note",
                    "zero-byte latency",
                    "floor",
                    "no verdict",
                    "samples set aside",
                    "samples taken again after more warm-up" -> {}
            default -> draft.facts.put(key.replaceFirst("^(both|first) ", ""), value);
        }
        draft.checkFacts();
    }

    private void groups(java.util.regex.Pattern form, String text, String... names) {
        Matcher matcher = form.matcher(text);
        if (!matcher.matches()) {
            throw new IllegalArgumentException("the header line has been changed: '" + text + "'");
        }
        for (int i = 0; i < names.length; i++) {
            draft.facts.put(names[i], matcher.group(i + 1));
        }
    }
}
