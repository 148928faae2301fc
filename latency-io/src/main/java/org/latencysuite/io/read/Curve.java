package org.latencysuite.io.read;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.latencysuite.io.layout.PairFacts;
import org.latencysuite.result.Control;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Result;

/**
 * One benchmark of one launch, as any program's file gives it.
 *
 * @param file where it was read
 * @param pattern what its times mean
 * @param facts what was measured, where and how, by the names of the CSV columns where those exist
 * @param points its rows, but for the spoilt ones
 * @param spoilt the sizes whose rows are spoilt, and so have no time
 * @param whole whether it ran to its end and has all its rows
 * @param warnings what spoils its numbers
 * @param disturbances what a JVM did during some sample, which a median resists
 * @param findings the conclusions that were stored with it; only {@code jsonl} keeps more than their words
 */
public record Curve(
        Path file,
        Pattern pattern,
        SortedMap<String, String> facts,
        List<Point> points,
        List<Long> spoilt,
        boolean whole,
        List<String> warnings,
        Set<Disturbance> disturbances,
        List<Finding> findings) {
    /** Copies the collections. */
    public Curve {
        facts = facts instanceof PairFacts ? facts : Collections.unmodifiableSortedMap(new TreeMap<>(facts));
        points = List.copyOf(points);
        spoilt = List.copyOf(spoilt);
        warnings = List.copyOf(warnings);
        disturbances = disturbances.isEmpty() ? Set.of() : Collections.unmodifiableSet(new TreeSet<>(disturbances));
        findings = List.copyOf(findings);
    }

    /** Creates one with no spoilt row and no disturbance. */
    public Curve(
            Path file,
            Pattern pattern,
            SortedMap<String, String> facts,
            List<Point> points,
            boolean whole,
            List<String> warnings,
            List<Finding> findings) {
        this(file, pattern, facts, points, List.of(), whole, warnings, Set.of(), findings);
    }

    /** Returns what reading a result back from a {@code jsonl} file of this name would give. */
    public static Curve of(Result result, Path file) {
        Draft draft = new Draft("latency");
        draft.begin(result.description());
        draft.facts.putAll(result.description().facts());
        result.rows().forEach(row -> draft.add(row, row.time().intervalPercent()));
        draft.end(result.outcome());
        return draft.toCurve(file).orElseThrow();
    }

    /**
     * One size.
     *
     * @param bytes the payload of one message
     * @param microseconds the median time where the file has it, and otherwise the average
     * @param intervalPercent the median's 95% interval, or NaN
     * @param others more times in microseconds, where the file has them: our {@code rank_mean_us}, and of other
     *     programs {@code rank_min_us}, {@code rank_max_us} and percentiles such as {@code p99_us}
     */
    public record Point(long bytes, double microseconds, double intervalPercent, Map<String, Double> others) {
        /** Copies the map. */
        public Point {
            others = Map.copyOf(others);
        }

        /** Creates one with no other times. */
        public Point(long bytes, double microseconds, double intervalPercent) {
            this(bytes, microseconds, intervalPercent, Map.of());
        }
    }

    Curve withWarning(String warning) {
        return new Curve(
                file,
                pattern,
                facts,
                points,
                spoilt,
                whole,
                Stream.concat(warnings.stream(), Stream.of(warning)).toList(),
                disturbances,
                findings);
    }

    /** Returns a fact, or the empty string if the file doesn't say. */
    public String fact(String name) {
        return facts.getOrDefault(name, "");
    }

    /** Returns the state of the machine, if the file says. */
    public Optional<Control> control() {
        return Control.in(facts);
    }
}
