package org.latencysuite.internal;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.latencysuite.result.Timing;

/** Notices that the machine changed speed in mid-sweep, which leaves a step in the curve that no interval shows. */
final class SpeedChange {
    /** Far above drift, which is a few percent. */
    private static final double FACTOR = 1.25;

    private SpeedChange() {}

    /** Compares the empty message's time at the start with what it is now; twice, so that a burst doesn't count. */
    static Optional<String> since(Timing atStart, Supplier<Timing> now) {
        if (Double.isNaN(atStart.intervalPercent()) || !apart(atStart, now.get())) {
            return Optional.empty();
        }
        Timing atEnd = now.get();
        return apart(atStart, atEnd)
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "The machine changed speed during this benchmark: an empty message took %.3f us at the start"
                                + " and %.3f us at the end. A step between two rows may be due to that, so run it again.",
                        atStart.median(),
                        atEnd.median()))
                : Optional.empty();
    }

    private static boolean apart(Timing a, Timing b) {
        double ratio = Math.max(a.median() / b.median(), b.median() / a.median());
        return ratio > FACTOR + (a.intervalPercent() + b.intervalPercent()) / 100;
    }
}
