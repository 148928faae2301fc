package org.latencysuite.io.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.Version1;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;

/** A curve that is being read. */
final class Draft {
    static final double MB_IN_A_MIB = 1.048576;

    private static final java.util.regex.Pattern NUMBER =
            java.util.regex.Pattern.compile("\\d+(\\.\\d*)?([eE][-+]?\\d+)?");

    final SortedMap<String, String> facts = new TreeMap<>();
    final Set<String> warnings = new LinkedHashSet<>();
    final Set<Disturbance> disturbances = EnumSet.noneOf(Disturbance.class);
    final List<Finding> findings = new ArrayList<>();

    @Nullable
    Pattern pattern;

    boolean ended;

    private final Map<Long, Curve.Point> points = new LinkedHashMap<>();
    private final Set<Long> spoilt = new LinkedHashSet<>();
    private boolean lacksRow;
    private int lastDecimals = -1;

    Draft(String tool) {
        Facts.TOOL.put(facts, tool);
    }

    static double number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a number"
                    + (text.contains(",") ? "; a spreadsheet or a locale may have put the comma there" : ""));
        }
        return Double.parseDouble(text);
    }

    static double numberOrNaN(String text) {
        return text.isEmpty() || text.equals("NaN") ? Double.NaN : number(text);
    }

    /**
     * Returns the time that a bandwidth implies, if it rounds to the time that was printed to a hundredth of a
     * microsecond.
     */
    static double finer(double rounded, double fromBandwidth) {
        return Math.abs(fromBandwidth - rounded) <= 0.00501 ? fromBandwidth : rounded;
    }

    static long size(String text) {
        if (text.isEmpty() || text.length() > 18 || !text.chars().allMatch(Character::isDigit)) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a size in plain digits; a spreadsheet may have reformatted it");
        }
        return Long.parseLong(text);
    }

    /**
     * Returns the cells of a row of a fixed-width table, or nothing for chatter. A row starts with a whole number, and
     * has the table's number of cells and another number, or mostly numbers. Without a line end it counts only if it
     * ends in as many decimals as the row before.
     */
    Optional<List<String>> cells(String line, int columns, boolean unterminated) {
        if (!Character.isDigit(line.charAt(0))) {
            return Optional.empty();
        }
        List<String> cells = List.of(line.split("\\s+", -1));
        long numeric =
                cells.stream().filter(cell -> Character.isDigit(cell.charAt(0))).count();
        boolean whole = cells.getFirst().chars().allMatch(Character::isDigit);
        boolean row = whole
                ? ((cells.size() == columns && numeric > 1) || (numeric > 1 && 2 * numeric > cells.size()))
                : (cells.size() == columns && numeric == columns && columns > 2);
        if (unterminated
                && whole
                && !(cells.size() == columns && decimals(cells.getLast()) == lastDecimals && lastDecimals > 0)) {
            cutOff();
            return Optional.empty();
        }
        if (!row) {
            return Optional.empty();
        }
        if (cells.size() < columns) {
            throw new IllegalArgumentException("the row has " + cells.size() + " columns, and its header " + columns);
        }
        lastDecimals = decimals(cells.getLast());
        return Optional.of(cells);
    }

    String fact(String name) {
        return facts.getOrDefault(name, "");
    }

    boolean has(long bytes) {
        return points.containsKey(bytes);
    }

    /** Adds a row of ours. Only a collective's has a mean over the ranks, and the others NaN. */
    void add(long bytes, double microseconds, double intervalPercent, double rankMean) {
        add(new Curve.Point(
                bytes, microseconds, intervalPercent, rankMean > 0 ? Map.of(RankMean.COLUMN, rankMean) : Map.of()));
    }

    void add(Curve.Point point) {
        long bytes = point.bytes();
        double microseconds = point.microseconds();
        if (!(microseconds > 0 && Double.isFinite(microseconds))) {
            throw new IllegalArgumentException(
                    "the time of " + bytes + " bytes comes out as " + microseconds + "; print more decimals");
        }
        if (pattern == null) {
            throw new IllegalArgumentException("this row comes before the header line that says what was measured");
        }
        Curve.Point earlier = points.putIfAbsent(bytes, point);
        if (earlier != null && !earlier.equals(point)) {
            throw new IllegalArgumentException(
                    bytes + " bytes come twice under one header; two runs may be mixed here");
        }
    }

    /** Takes what a description says besides its facts. */
    void begin(Description description) {
        pattern = description.subject().pattern();
        warnings.addAll(description.warnings());
    }

    void add(Row row, double intervalPercent) {
        Secondary ranks = row.secondaries().get(Facts.RANKS.name());
        add(row.bytes(), row.time().median(), intervalPercent, ranks == null ? Double.NaN : ranks.value("mean_us"));
        row.quality().spoilt().ifPresent(flaw -> spoil(row.bytes(), flaw.label()));
        disturbances.addAll(row.disturbances());
    }

    void end(Outcome outcome) {
        ended = outcome.status() == Outcome.Status.ENDED;
        findings.addAll(outcome.findings());
        if (!ended && !outcome.reason().isEmpty()) {
            warnings.add(outcome.reason());
        }
    }

    /** Takes the time from a row that has been added, given the label of its flaw. */
    void spoil(long bytes, String flaw) {
        spoilt.add(bytes);
        warnings.add("Rows are spoilt, and left out: "
                + ResultReader.constant(Flaw.class, flaw).inWords() + ".");
    }

    /** Brings the facts of our own text formats up to date. */
    void migrate() {
        Version1.migrateSettings(facts);
        if (fact(Facts.PROCESS.name()).isEmpty()) {
            Facts.PROCESS.put(facts, Version1.processOf(Facts.RUN.in(facts)));
        }
        checkFacts();
    }

    void checkFacts() {
        Facts.all().forEach(fact -> fact.in(facts));
    }

    /** Leaves out a row that the program itself found to be wrong. */
    void lose(long bytes, String why) {
        lacksRow = true;
        warnings.add(why + " at " + bytes + " bytes, so that row is no result.");
    }

    void cutOff() {
        lacksRow = true;
        warnings.add("The file's last line has no line end and may be cut off, so it was left out.");
    }

    /** Returns nothing if the file ends before saying what was measured. */
    Optional<Curve> toCurve(Path file) {
        if (!Facts.FIRST_HOST.in(facts).isEmpty()
                && !Facts.SECOND_HOST.in(facts).isEmpty()) {
            Facts.HOSTS.put(facts, Facts.FIRST_HOST.in(facts).equals(Facts.SECOND_HOST.in(facts)) ? "one" : "two");
        }
        facts.values().removeIf(String::isEmpty);
        return toCurve(file, facts);
    }

    /** Returns it with these facts in place of its own. */
    Optional<Curve> toCurve(Path file, SortedMap<String, String> facts) {
        if (pattern == null) {
            return Optional.empty();
        }
        int sizes = Facts.SIZES.in(facts);
        boolean allRows = sizes == 0 || sizes == points.size();
        boolean whole = ended && allRows && !lacksRow && !points.isEmpty();
        if (!whole) {
            warnings.add(
                    ended && !allRows
                            ? "It has " + points.size() + " of its " + sizes + " rows."
                            : "The run did not finish.");
        }
        return Optional.of(new Curve(
                file,
                pattern,
                facts,
                points.values().stream()
                        .filter(point -> !spoilt.contains(point.bytes()))
                        .toList(),
                List.copyOf(spoilt),
                whole,
                List.copyOf(warnings),
                disturbances,
                findings));
    }

    private static int decimals(String cell) {
        return cell.contains(".") ? cell.length() - cell.indexOf('.') : 0;
    }
}
