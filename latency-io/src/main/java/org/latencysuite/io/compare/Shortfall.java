package org.latencysuite.io.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.layout.SizeWords;

/** Collects the sizes of one table that have no verdict, and says what would give them one. */
final class Shortfall {
    /** An interval has to be well within the threshold, since the ratio won't be exactly 1. */
    private static final double ROOM = 1.5;

    private final Matching.Match match;
    private final LikeLaunches launches;
    private final boolean commonest;
    private final Criteria criteria;
    private final List<Long> sizes = new ArrayList<>();
    private int fewest;
    private double needed;

    Shortfall(Matching.Match match, LikeLaunches launches, boolean commonest, Criteria criteria) {
        this.match = match;
        this.launches = launches;
        this.commonest = commonest;
        this.criteria = criteria;
    }

    /** The interval is that of the launches' scatter alone. */
    void add(long bytes, Estimate estimate, Estimate.Interval interval, int fewestForAnInterval) {
        sizes.add(bytes);
        if (!interval.exists()) {
            fewest = Math.max(fewest, fewestForAnInterval);
            return;
        }
        // Either the sides are equal, or the ratio is right. An interval narrows with the root of the launches.
        Estimate.Interval glance = estimate.atFirstSight(0.02);
        Estimate.Interval typical = glance.exists() ? glance : interval;
        double reach = Math.log(typical.high() / typical.low()) / 2;
        double gap = Math.max(Math.log(criteria.limit()), Math.log(estimate.ratio()));
        needed = Math.max(needed, estimate.count() * Math.max(ROOM, Math.pow(ROOM * reach / gap, 2)));
    }

    String candidate() {
        return match.candidate();
    }

    /** Of those that have too few launches for any interval, only the one that needs the most is named. */
    static List<String> inWords(List<Shortfall> all) {
        return Stream.concat(
                        all.stream()
                                .filter(one -> one.fewest > 0)
                                .max(Comparator.comparingDouble(one -> one.fewest * one.launchesPerUsable()))
                                .map(Shortfall::tooFew)
                                .stream(),
                        all.stream()
                                .filter(one -> one.fewest == 0 && !one.sizes.isEmpty())
                                .map(Shortfall::tooWide))
                .toList();
    }

    /** Launches in other states don't help, and will go on being as frequent. */
    private double launchesPerUsable() {
        return (double) Math.min(
                        match.a().launches().size(), match.b().launches().size())
                / launches.count();
    }

    private String tooFew() {
        return "There are too few launches for a verdict. Each side needs " + fewest + " or more"
                + (launches.usesControl() ? " in the same state of the machine" : "") + ", and " + match.baseline()
                + " and "
                + match.candidate() + " have " + launches.count() + ". "
                + remedy(Math.max(10, fewest * launchesPerUsable()));
    }

    private String tooWide() {
        String subject = "Of " + match.name() + ", " + match.candidate() + " may be slower than " + match.baseline()
                + (commonest
                        ? ""
                        : launches.state()
                                .map(state -> " while " + state.inWords())
                                .orElse(""))
                + " at " + Conditions.few(sizes.stream().map(SizeWords::of).toList()) + ": ";
        Estimate.Interval machine = launches.machinesPart();
        double machinesPercent = 100 * (Math.max(machine.high(), 1 / machine.low()) - 1);
        if (machinesPercent > criteria.thresholdPercent() / 2) {
            return subject + "the machine itself differed, by enough to explain " + Math.round(machinesPercent)
                    + "%. More launches won't settle that. Alternate them, as latency versus does.";
        }
        return subject + "the launches differ too much to rule that out. " + remedy(needed * launchesPerUsable())
                + " A wider threshold needs fewer.";
    }

    private String remedy(double count) {
        long rounded = new BigDecimal(Math.ceil(count))
                .round(new MathContext(2, RoundingMode.UP))
                .longValue();
        return launches.inBlocks()
                ? "Raise the time limit to allow for about " + rounded + " blocks."
                : "Take about " + rounded + " launches a side, as latency run --launches " + rounded + " does.";
    }
}
