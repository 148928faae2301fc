package org.latencysuite.result;

import java.util.Map;
import java.util.TreeMap;

/**
 * The distribution of single rounds, as reported times. Each includes one reading of the clock. A percentile that too
 * few rounds were timed for is NaN.
 *
 * @param rounds how many were timed
 * @param p50 the median
 * @param p90 the 90th percentile
 * @param p99 the 99th percentile
 * @param p999 the 99.9th percentile
 * @param worst the longest
 */
public record Tail(long rounds, double p50, double p90, double p99, double p999, double worst) {
    static Tail of(Secondary kept) {
        return new Tail(
                (long) kept.value("rounds"),
                kept.value("p50_us"),
                kept.value("p90_us"),
                kept.value("p99_us"),
                kept.value("p999_us"),
                kept.value("worst_us"));
    }

    /** Returns it as a row keeps it. */
    public Secondary asSecondary() {
        Map<String, Double> values = Map.of(
                "rounds",
                (double) rounds,
                "p50_us",
                p50,
                "p90_us",
                p90,
                "p99_us",
                p99,
                "p999_us",
                p999,
                "worst_us",
                worst);
        return new Secondary(new TreeMap<>(values), new TreeMap<>());
    }
}
