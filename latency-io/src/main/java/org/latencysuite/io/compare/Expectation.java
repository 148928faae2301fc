package org.latencysuite.io.compare;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.latencysuite.Sizes;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/**
 * An absolute limit at one size, for acceptance tests. It is held against the median.
 *
 * @param bytes the size
 * @param limit the longest time in microseconds, or the least bandwidth in MB/s
 * @param isBandwidth which of those it is
 */
public record Expectation(long bytes, double limit, boolean isBandwidth) {
    private static final java.util.regex.Pattern FORM =
            java.util.regex.Pattern.compile("([^=]+)=\\s*(\\d*\\.?\\d+)\\s*(\\S+)");
    private static final Map<String, Double> TIMES =
            Map.of("ns", 1e-3, "us", 1.0, "\u00b5s", 1.0, "\u03bcs", 1.0, "ms", 1e3, "s", 1e6);
    private static final Map<String, Double> BANDWIDTHS = Map.of(
            "MB/s",
            1.0,
            "GB/s",
            1e3,
            "MiB/s",
            1.048576,
            "GiB/s",
            1073.741824,
            "Mbit/s",
            0.125,
            "Gbit/s",
            125.0,
            "Mb/s",
            0.125,
            "Gb/s",
            125.0);

    /**
     * Reads {@code 8=1.5us}, which means at most that time, or {@code 1M=10GB/s}, which means at least that bandwidth.
     */
    public static Expectation parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        Double factor = form.matches() ? TIMES.getOrDefault(form.group(3), BANDWIDTHS.get(form.group(3))) : null;
        if (factor == null) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not an expectation. Write SIZE=TIME or SIZE=BANDWIDTH,"
                            + " as in 8=1.5us or 1M=10GB/s. The units are ns, us, ms, s, MB/s, GB/s, MiB/s, GiB/s, Mbit/s and Gbit/s.");
        }
        return new Expectation(
                Sizes.parseBytes(form.group(1)),
                factor * Double.parseDouble(form.group(2)),
                BANDWIDTHS.containsKey(form.group(3)));
    }

    /** Returns whether a result can't be held against this limit, since its row of that size is spoilt. */
    public boolean isSpoiltIn(Result result) {
        return result.rows().stream().anyMatch(row -> row.bytes() == bytes && row.isSpoilt());
    }

    /**
     * Returns why a result doesn't meet this limit, if it doesn't. A size that wasn't measured is a miss. A
     * {@linkplain #isSpoiltIn spoilt} row meets no limit, and the message says that it misses none either.
     */
    public Optional<String> missedBy(Result result) {
        Description description = result.description();
        String what = description.subject().primitive() + " of "
                + description.subject().datatype() + " between ranks "
                + description.first().rank() + " and " + description.second().rank() + " at " + bytes + " bytes";
        Optional<Row> row =
                result.rows().stream().filter(one -> one.bytes() == bytes).findFirst();
        if (row.isEmpty()) {
            return Optional.of(what + " was not measured. Expect one of the sizes that were, which are whole elements: "
                    + result.rows().stream()
                            .limit(12)
                            .map(one -> Long.toString(one.bytes()))
                            .collect(Collectors.joining(", "))
                    + (result.rows().size() > 12 ? " and more." : "."));
        }
        if (row.get().isSpoilt()) {
            return Optional.of(what + " is spoilt, since "
                    + row.get().quality().spoilt().orElseThrow().inWords()
                    + ". It can't be told whether the limit holds; run it again.");
        }
        double value =
                isBandwidth ? row.get().megabytesPerSecond() : row.get().time().median();
        return (isBandwidth ? value >= limit : value <= limit)
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        isBandwidth
                                ? "%s has %.2f MB/s; at least %.2f MB/s was expected."
                                : "%s takes %.4f us; at most %.4f us was expected.",
                        what,
                        value,
                        limit));
    }
}
