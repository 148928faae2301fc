package org.latencysuite.io.compare;

import java.util.Comparator;
import java.util.List;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;

/**
 * What a comparison goes by.
 *
 * @param thresholdPercent the difference in time up to which two sides count as the same
 * @param usesControl whether only launches in one state of the machine are compared; not so for two machines on purpose
 */
public record Criteria(double thresholdPercent, boolean usesControl) {
    /** A threshold of 5%, within states of the machine. */
    public static final Criteria USUAL = new Criteria(Facts.THRESHOLD.usual(), true);

    /** Checks the threshold. */
    public Criteria {
        if (!(thresholdPercent > 0 && Double.isFinite(thresholdPercent))) {
            throw new IllegalArgumentException("The threshold must be above 0 percent: " + thresholdPercent);
        }
    }

    /** Returns those of the latest {@link Versus} among these sides' launches, or else the usual ones. */
    public static Criteria storedIn(List<Side> sides) {
        return sides.stream()
                .flatMap(side -> side.curves().stream())
                .map(Curve::facts)
                .filter(facts -> !Facts.VERSUS.in(facts).isEmpty())
                .max(Comparator.comparing(Facts.STARTED::in))
                .map(facts -> new Criteria(Facts.THRESHOLD.in(facts), Facts.USES_CONTROL.in(facts)))
                .orElse(USUAL);
    }

    /** Returns the ratio of times beyond which a side is slower. */
    public double limit() {
        return 1 + thresholdPercent / 100;
    }
}
