package org.latencysuite.io;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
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
    COMPUTE_US(Facts.OVERLAP, "computation", 4),
    TOGETHER_US(Facts.OVERLAP, "together", 4),
    HIDDEN_PCT(Facts.OVERLAP, "hidden_pct", 1),
    MSGS_PER_S,
    P50_US(Facts.TAIL, "p50_us", 4),
    P90_US(Facts.TAIL, "p90_us", 4),
    P99_US(Facts.TAIL, "p99_us", 4),
    P999_US(Facts.TAIL, "p999_us", 4),
    WORST_US(Facts.TAIL, "worst_us", 4),
    TAIL_ROUNDS(Facts.TAIL, "rounds", 0),
    RANK_MEAN_US(Facts.RANKS, "mean_us", 4),
    LAST_RANK(Facts.RANKS, "last_rank", 0),
    LAST_PCT(Facts.RANKS, "last_pct", 0),
    LATE_PCT(Facts.RANKS, "late_pct", 1),
    CLOCK_US(Facts.RANKS, "clock_us", 4);

    @SuppressWarnings("ImmutableEnumChecker") // A fact is a record of immutable values.
    private final @Nullable Fact<?> probe;

    private final String field;
    private final int decimals;

    Column() {
        this(null, "", 0);
    }

    /** A field of the secondary result that a setting asks for. */
    Column(@Nullable Fact<?> probe, String field, int decimals) {
        this.probe = probe;
        this.field = field;
        this.decimals = decimals;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns whether a benchmark has this column; that of a feature it has only when the feature is on. */
    boolean isIn(Description description) {
        if (this == MSGS_PER_S) {
            return description.subject().pattern() == Pattern.STREAM
                    || description.subject().pattern() == Pattern.STREAM_DUPLEX;
        }
        if (this == CLOCK_US && description.oneHost()) {
            return false;
        }
        return probe == null || !probe.isUsual(description.settings().getOrDefault(probe.name(), ""));
    }

    /** Returns the value, for a row that has this column. */
    String of(Row row, Pattern pattern) {
        Timing time = row.time();
        return switch (this) {
            case BYTES -> Long.toString(row.bytes());
            case AVG_US -> Decimals.precise(time.average(), 4);
            case MIN_US -> Decimals.precise(time.minimum(), 4);
            case MAX_US -> Decimals.precise(time.maximum(), 4);
            case STDDEV_US -> Decimals.fixed(time.standardDeviation(), 4);
            case MEDIAN_US -> Decimals.precise(time.median(), 4);
            case CI95_PCT -> Decimals.fixed(time.intervalPercent(), 2);
            case MB_PER_S -> Decimals.precise(row.megabytesPerSecond(), 2);
            case SAMPLES -> Integer.toString(time.count());
            case MSGS_PER_S -> Decimals.precise(1e6 * pattern.megabytesPerSecond(1, time.median()), 0);
            default -> secondary(row);
        };
    }

    /** A row that was saved from a failure may lack its secondary results. */
    private String secondary(Row row) {
        Secondary secondary =
                row.secondaries().get(Objects.requireNonNull(probe).name());
        double value = secondary == null ? Double.NaN : secondary.value(field);
        return label().endsWith("_us") ? Decimals.precise(value, decimals) : Decimals.fixed(value, decimals);
    }
}
