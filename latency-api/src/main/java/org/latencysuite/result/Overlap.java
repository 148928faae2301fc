package org.latencysuite.result;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * How much of a transfer a computation hides. The times are scaled as the transfer's is: for a ping-pong, all are
 * halves of a round.
 *
 * @param steps the size of one round's computation, which was calibrated to last about as long as the round
 * @param computation the computation alone
 * @param together the transfer with the computation between its two halves
 * @param hiddenPercent the time saved against one after the other, in percent of the shorter of the two, from 0 to 100
 */
public record Overlap(long steps, Timing computation, Timing together, double hiddenPercent) {
    static Overlap of(Secondary kept) {
        return new Overlap(
                (long) kept.value("steps"),
                Objects.requireNonNull(kept.timings().get("computation")),
                Objects.requireNonNull(kept.timings().get("together")),
                kept.value("hidden_pct"));
    }

    /** Works out the percentage from the three medians. */
    public static Overlap of(long steps, Timing transfer, Timing computation, Timing together) {
        double saved = transfer.median() + computation.median() - together.median();
        double percent = 100 * saved / Math.min(transfer.median(), computation.median());
        return new Overlap(steps, computation, together, Math.clamp(percent, 0, 100));
    }

    /** Returns it as a row keeps it. */
    public Secondary asSecondary() {
        return new Secondary(
                new TreeMap<>(Map.of("steps", (double) steps, "hidden_pct", hiddenPercent)),
                new TreeMap<>(Map.of("computation", computation, "together", together)));
    }
}
