package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Settings;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.team.RunFailure;

/**
 * One item of a run: a benchmark, or variants of one side by side, and who measures it.
 *
 * @param arrangement one of those that a user can ask for: alone, interleaved, pairs, all pairs or partners
 * @param pairs how many pairs measure in step, or how many partners each host has
 */
public record Job(List<Specification> variants, Arrangement arrangement, int pairs) {
    public static Job alone(Specification benchmark) {
        return new Job(List.of(benchmark), Arrangement.ALONE, 0);
    }

    /** The first variant's communicator and effort hold for all. */
    public static Job interleaved(List<Specification> variants) {
        List<Specification> alike = new ArrayList<>();
        for (Specification variant : variants) {
            if (variant.isCollective() != variants.getFirst().isCollective()
                    || !variant.get(Facts.RANKS).equals(variants.getFirst().get(Facts.RANKS))) {
                throw new IllegalArgumentException(
                        "Variants take turns on the same ranks. Rank collectives apart from primitives of two ranks, and on one number of ranks at a time.");
            }
            if (variant.threads() != variants.getFirst().threads()) {
                throw new IllegalArgumentException(
                        "Variants take turns on the same cores, so they need the same number of threads.");
            }
            if (!variant.communicator().equals(variants.getFirst().communicator())) {
                variant.requireNoCommunicator("Variants take turns on the first one's communicator.");
            }
            Settings settings = variant.settings();
            for (Fact<?> effort : List.of(Facts.PRECISION, Facts.TIME_PER_SIZE, Facts.SAMPLES, Facts.ROUNDS)) {
                settings = settings.withThatOf(variants.getFirst().settings(), effort);
            }
            alike.add(variant.withSettings(settings));
        }
        return new Job(alike, Arrangement.INTERLEAVED, 0);
    }

    public static Job pairs(Specification benchmark, int pairs) {
        return onManyPairs(benchmark, Arrangement.PAIRS, pairs);
    }

    public static Job allPairs(Specification benchmark) {
        return onManyPairs(benchmark, Arrangement.ALL_PAIRS, 0);
    }

    public static Job partners(Specification benchmark, int partners) {
        return onManyPairs(benchmark, Arrangement.PARTNERS, partners);
    }

    Specification first() {
        return variants.getFirst();
    }

    /** Returns its variants as they are measured in an arrangement, which results state. */
    List<Specification> arranged(Arrangement as) {
        List<Specification> arranged = new ArrayList<>();
        for (Specification variant : variants) {
            arranged.add(variant.with(Facts.ARRANGEMENT, as).with(Facts.PAIRS, pairs));
        }
        return arranged;
    }

    /**
     * Returns how many of the link's ranks its collective takes, or 0 if it is none. All ranks fail if they are too
     * few.
     */
    int ranksOfCollective(int available) {
        int chosen = first().isCollective() ? first().get(Facts.RANKS) : 0;
        if (chosen > available) {
            throw RunFailure.agreed(first().inWords() + " needs that many, and there are only " + available
                    + ". Start them with: mpirun -np " + chosen + " ...");
        }
        return first().isCollective() && chosen == 0 ? available : chosen;
    }

    /** Says what the ranks that sit out have to agree on too. */
    String shapeInWords() {
        int ranks = first().get(Facts.RANKS);
        return arrangementInWords()
                + (first().threads() > 1 ? " with " + first().threads() + " threads" : "")
                + (first().isCollective() ? " on " + (ranks == 0 ? "all" : ranks) + " ranks" : "");
    }

    private String arrangementInWords() {
        return switch (arrangement) {
            case INTERLEAVED -> variants.size() + " variants";
            case PAIRS -> pairs + (pairs == 1 ? " pair" : " pairs");
            case ALL_PAIRS -> "all pairs";
            case PARTNERS -> pairs + " partners of each host";
            default -> "one benchmark";
        };
    }

    private static Job onManyPairs(Specification benchmark, Arrangement arrangement, int pairs) {
        if (benchmark.isCollective()) {
            throw new IllegalArgumentException(benchmark.operation().label()
                    + " is a collective, and can't be measured in pairs. Run it by itself.");
        }
        if (benchmark.get(Facts.REFINE)) {
            throw new IllegalArgumentException("Refining is for one pair. Leave it out, or measure a single pair.");
        }
        if (benchmark.threads() > 1 && arrangement != Arrangement.PAIRS) {
            throw new IllegalArgumentException("A survey takes one thread of each rank. Leave the threads out.");
        }
        benchmark.requireNoCommunicator("Many pairs are always ranks of MPI_COMM_WORLD.");
        return new Job(List.of(benchmark), arrangement, pairs);
    }
}
