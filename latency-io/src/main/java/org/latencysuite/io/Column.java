package org.latencysuite.io;

import java.util.Locale;
import org.latencysuite.result.Description;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** The columns of numbers that the gnuplot and CSV formats share, in their order. */
enum Column {
    BYTES,
    AVG_US,
    MIN_US,
    MAX_US,
    STDDEV_US,
    MEDIAN_US,
    CI95_PCT,
    MB_PER_S,
    SAMPLES,
    COMPUTE_US,
    TOGETHER_US,
    HIDDEN_PCT,
    MSGS_PER_S,
    P50_US,
    P90_US,
    P99_US,
    P999_US,
    WORST_US,
    TAIL_ROUNDS;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns whether a benchmark has this column; that of a feature it has only when the feature is on. */
    boolean isIn(Description description) {
        return switch (this) {
            case COMPUTE_US, TOGETHER_US, HIDDEN_PCT ->
                "true".equals(description.settings().get("overlap"));
            case MSGS_PER_S ->
                description.subject().pattern() == Pattern.STREAM
                        || description.subject().pattern() == Pattern.STREAM_DUPLEX;
            case P50_US, P90_US, P99_US, P999_US, WORST_US, TAIL_ROUNDS ->
                "true".equals(description.settings().get("tail"));
            default -> true;
        };
    }

    /** Returns the value, for a row that has this column. */
    String of(Row row, Pattern pattern) {
        Timing time = row.time();
        return switch (this) {
            case BYTES -> Long.toString(row.bytes());
            case AVG_US -> Numbers.precise(time.average(), 4);
            case MIN_US -> Numbers.precise(time.minimum(), 4);
            case MAX_US -> Numbers.precise(time.maximum(), 4);
            case STDDEV_US -> Numbers.fixed(time.standardDeviation(), 4);
            case MEDIAN_US -> Numbers.precise(time.median(), 4);
            case CI95_PCT -> Numbers.fixed(time.intervalPercent(), 2);
            case MB_PER_S -> Numbers.precise(row.megabytesPerSecond(), 2);
            case SAMPLES -> Integer.toString(time.count());
            case COMPUTE_US ->
                Numbers.precise(row.overlap().orElseThrow().computation().median(), 4);
            case TOGETHER_US ->
                Numbers.precise(row.overlap().orElseThrow().together().median(), 4);
            case HIDDEN_PCT -> Numbers.fixed(row.overlap().orElseThrow().hiddenPercent(), 1);
            case MSGS_PER_S -> Numbers.precise(1e6 * pattern.megabytesPerSecond(1, time.median()), 0);
            case P50_US -> Numbers.precise(row.tail().orElseThrow().p50(), 4);
            case P90_US -> Numbers.precise(row.tail().orElseThrow().p90(), 4);
            case P99_US -> Numbers.precise(row.tail().orElseThrow().p99(), 4);
            case P999_US -> Numbers.precise(row.tail().orElseThrow().p999(), 4);
            case WORST_US -> Numbers.precise(row.tail().orElseThrow().worst(), 4);
            case TAIL_ROUNDS -> Long.toString(row.tail().orElseThrow().rounds());
        };
    }
}
