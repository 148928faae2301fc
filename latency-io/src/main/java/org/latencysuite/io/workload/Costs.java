package org.latencysuite.io.workload;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Modes;
import org.latencysuite.io.internal.Traffic;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;

/**
 * What a workload's messages cost, if no rank ever waits for a late partner.
 *
 * @param lines the costliest first
 * @param wallSeconds how long the whole program took, or NaN
 * @param advice what was found about other ways of sending the costliest lines
 */
public record Costs(List<Line> lines, double wallSeconds, List<String> advice) {
    private static final int MOST_SHOWN = 20;

    /** A smaller jump in time is no reason to change a program. */
    private static final double JUMP = 1.15;

    /** Copies the lists. */
    public Costs {
        lines = List.copyOf(lines);
        advice = List.copyOf(advice);
    }

    /**
     * One kind of message.
     *
     * @param name its primitive, with its datatype and ranks where they matter
     * @param bytes its size
     * @param count how many there are
     * @param microseconds the time of one; NaN if its row is spoilt
     */
    public record Line(String name, long bytes, long count, double microseconds) {
        /** Returns the time of all. */
        public double seconds() {
            return (double) count * microseconds / 1e6;
        }
    }

    /** Adds up the results of {@link Workload#benchmarks}. Other results have no costs. */
    public static Optional<Costs> ofResults(List<Result> results) {
        return of(results.stream()
                .map(result -> Curve.of(result, Path.of("workload")))
                .toList());
    }

    /** Adds up stored results. Of several launches, it takes the typical time in the machine's commonest state. */
    public static Optional<Costs> of(List<Curve> curves) {
        Map<List<Object>, List<Curve>> benchmarks = curves.stream()
                .filter(curve -> !Traffic.countsOf(curve).isEmpty())
                .collect(Collectors.groupingBy(
                        curve -> List.of(nameOf(curve), Traffic.countsOf(curve)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Line> lines = new ArrayList<>();
        double wall = Double.NaN;
        for (List<Curve> launches : benchmarks.values()) {
            List<Curve> alike = Control.states(launches, Curve::control).getFirst();
            Traffic.countsOf(alike.getFirst()).forEach((bytes, count) -> {
                double[] times = alike.stream()
                        .mapToDouble(curve -> Traffic.timeOf(curve, bytes))
                        .filter(Double::isFinite)
                        .toArray();
                lines.add(new Line(
                        nameOf(alike.getFirst()),
                        bytes,
                        count,
                        times.length == 0 ? Double.NaN : Modes.middleOf(times)));
            });
            wall = Facts.PROGRAM_TIME.in(alike.getFirst().facts());
        }
        lines.sort(Comparator.comparingDouble(Line::seconds).reversed());
        return lines.isEmpty() ? Optional.empty() : Optional.of(new Costs(lines, wall, adviceIn(curves)));
    }

    /** Returns the time of all lines; NaN if one is spoilt. */
    public double seconds() {
        return lines.stream().mapToDouble(Line::seconds).sum();
    }

    /** Returns the costliest lines as a table of text. */
    public List<String> table() {
        String columns = "%-28s %10s %12s %11s %11s %6s";
        List<String> table = new ArrayList<>(
                List.of(String.format(columns, "primitive", "bytes", "count", "each_us", "all_s", "share")));
        for (Line line : lines.subList(0, Math.min(lines.size(), MOST_SHOWN))) {
            table.add(String.format(
                    Locale.ROOT,
                    columns,
                    line.name,
                    line.bytes,
                    line.count,
                    digits(line.microseconds, 4),
                    digits(line.seconds(), 3),
                    percent(line.seconds() / seconds())));
        }
        if (lines.size() > MOST_SHOWN) {
            double rest =
                    lines.stream().skip(MOST_SHOWN).mapToDouble(Line::seconds).sum();
            table.add(String.format(
                    columns,
                    (lines.size() - MOST_SHOWN) + " more lines",
                    "",
                    "",
                    "",
                    digits(rest, 3),
                    percent(rest / seconds())));
        }
        return table;
    }

    /** Says what faster messages can save, and then gives the advice. */
    public List<String> inWords() {
        if (Double.isNaN(seconds())) {
            return List.of(
                    "Some rows are spoilt, so there is no total. Measure on an idle machine with a core for each rank.");
        }
        String need = "These messages need " + digits(seconds(), 2) + " s";
        String answer;
        if (Double.isNaN(wallSeconds)) {
            answer = need + ". Give the program's wall time, to see what share that is.";
        } else if (seconds() > wallSeconds) {
            answer = need + " one after the other, and your program took " + digits(wallSeconds, 3)
                    + " s. So it overlaps them, sends them another way, or ran on a faster machine.";
        } else {
            answer = need + " of your " + digits(wallSeconds, 3) + " s, so faster messages can save about "
                    + percent(seconds() / wallSeconds) + ".";
        }
        return Stream.concat(Stream.of(answer, "Waiting for a late partner isn't in that."), advice.stream())
                .toList();
    }

    static String nameOf(Curve curve) {
        String datatype = Facts.DATATYPE.in(curve.facts());
        int ranks = Facts.RANKS.in(curve.facts());
        return Facts.PRIMITIVE.in(curve.facts())
                + (datatype.equals("byte") ? "" : " " + datatype)
                + (ranks == 0 ? "" : " on " + ranks);
    }

    /** Takes that of the last launch. */
    private static List<String> adviceIn(List<Curve> curves) {
        String last = Facts.PROCESS.in(curves.getLast().facts());
        List<String> advice = new ArrayList<>();
        for (Curve curve : curves.stream()
                .filter(one -> Facts.PROCESS.in(one.facts()).equals(last)
                        && Traffic.countsOf(one).isEmpty())
                .toList()) {
            for (Finding finding : curve.findings()) {
                if (finding instanceof Ranking ranking) {
                    ranking.sizes()
                            .forEach(size ->
                                    advice.add("Of the ways to send " + size.bytes() + " B: " + size.inWords() + "."));
                } else if (finding instanceof Piece piece && piece.jump() >= JUMP) {
                    advice.add(nameOf(curve) + " at " + curve.points().getLast().bytes()
                            + " B lies above a protocol switch at " + piece.fromBytes()
                            + " B, where the time jumps by a factor of " + digits(piece.jump(), 2)
                            + ". Smaller messages or another limit may avoid that; latency tune tries the limits.");
                }
            }
        }
        return advice;
    }

    private static String digits(double value, int digits) {
        return Double.isNaN(value)
                ? "spoilt"
                : new BigDecimal(value).round(new MathContext(digits)).toPlainString();
    }

    private static String percent(double share) {
        return Double.isNaN(share) ? "" : String.format(Locale.ROOT, share < 0.01 ? "%.1f%%" : "%.0f%%", 100 * share);
    }
}
