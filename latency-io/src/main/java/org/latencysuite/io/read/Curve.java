package org.latencysuite.io.read;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.result.Pattern;

/**
 * One benchmark of one launch, as any program's file gives it.
 *
 * @param file where it was read
 * @param pattern what its times mean
 * @param facts what was measured, where and how, by the names of the CSV columns where those exist
 * @param points its rows
 * @param whole whether it ran to its end and has all its rows
 * @param warnings what spoils its numbers
 * @param findings the conclusions that were stored with it
 */
public record Curve(
        Path file,
        Pattern pattern,
        SortedMap<String, String> facts,
        List<Point> points,
        boolean whole,
        List<String> warnings,
        List<String> findings) {
    /** Copies the collections. */
    public Curve {
        facts = Collections.unmodifiableSortedMap(new TreeMap<>(facts));
        points = List.copyOf(points);
        warnings = List.copyOf(warnings);
        findings = List.copyOf(findings);
    }

    /**
     * One size.
     *
     * @param bytes the payload of one message
     * @param microseconds the median time where the file has it, and otherwise the average
     * @param intervalPercent the median's 95% interval, or NaN
     */
    public record Point(long bytes, double microseconds, double intervalPercent) {}

    /** Returns a fact, or the empty string if the file doesn't say. */
    public String fact(String name) {
        return facts.getOrDefault(name, "");
    }
}
