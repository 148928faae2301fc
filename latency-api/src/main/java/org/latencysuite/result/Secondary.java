package org.latencysuite.result;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What was measured beside a row's time, such as {@link Overlap} or {@link Tail}, in the form that every format
 * carries.
 *
 * @param values its numbers, by their names in result files; NaN for one that doesn't exist
 * @param timings its series of samples, likewise
 */
public record Secondary(SortedMap<String, Double> values, SortedMap<String, Timing> timings) {
    /** Copies the maps. */
    public Secondary {
        values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
        timings = Collections.unmodifiableSortedMap(new TreeMap<>(timings));
    }

    /** Returns a number, or the median of a timing, or NaN if it has neither of that name. */
    public double value(String name) {
        Timing timing = timings.get(name);
        return timing != null ? timing.median() : values.getOrDefault(name, Double.NaN);
    }
}
