package org.latencysuite.io.compare;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;

/**
 * Candidates beside a baseline. Launches differ far more than samples within one do, so each launch counts as one
 * value: its median. Only launches in one state of the machine are compared. A size is slower or faster when its ratio
 * is beyond the threshold and its interval excludes 1. Those intervals hold together with 95% confidence, so equal
 * systems are told apart in at most one comparison of 20.
 *
 * @param tables one for each benchmark, candidate and state of the machine
 * @param problems what keeps the comparison from passing, each with what is needed
 * @param notes what else a reader should know, such as what was left out and what can't be ruled out
 * @param criteria what it went by
 */
public record Comparison(List<Table> tables, List<String> problems, List<String> notes, Criteria criteria) {
    /** Copies the lists. */
    public Comparison {
        tables = List.copyOf(tables);
        problems = List.copyOf(problems);
        notes = List.copyOf(notes);
    }

    /**
     * One benchmark of the baseline, A, and of one candidate, B, in one state of the machine.
     *
     * @param name what A measured; where B measured something else, that is among the differences
     * @param baseline the name of A
     * @param candidate the name of B
     * @param state the machine's, if it is known. Launches in blocks have one table for all states if those agree
     * @param commonest whether most of this benchmark's launches are in that state; passing takes only that one
     * @param inBlocks whether the launches alternated, and are compared in pairs
     * @param launchesOfA how many launches A has in it
     * @param launchesOfB how many B has
     * @param differences the conditions that differ, in the table of the commonest state
     * @param lines the sizes that both have
     */
    public record Table(
            String name,
            String baseline,
            String candidate,
            Optional<Control> state,
            boolean commonest,
            boolean inBlocks,
            int launchesOfA,
            int launchesOfB,
            List<String> differences,
            List<Line> lines) {
        /** Copies the lists. */
        public Table {
            differences = List.copyOf(differences);
            lines = List.copyOf(lines);
        }
    }

    /**
     * One size.
     *
     * @param bytes the size, or -1 for the total of a workload
     * @param timesOfA the typical time of A's launches in microseconds; two, the faster first, if they fall into two
     *     modes
     * @param timesOfB the same for B. Where each has one time, the two have exactly the ratio
     * @param ratio B's time divided by A's
     * @param low the lower end of the interval that gave the verdict; NaN with too few launches
     * @param high the upper end
     * @param verdict what follows
     */
    public record Line(
            long bytes,
            List<Double> timesOfA,
            List<Double> timesOfB,
            double ratio,
            double low,
            double high,
            Verdict verdict) {
        /** Copies the lists. */
        public Line {
            timesOfA = List.copyOf(timesOfA);
            timesOfB = List.copyOf(timesOfB);
        }

        /** Returns A's time, or that of its faster mode. */
        public double a() {
            return timesOfA.getFirst();
        }

        /** Returns B's time, or that of its faster mode. */
        public double b() {
            return timesOfB.getFirst();
        }
    }

    /** Compares B with A. Differences within the threshold, in percent, count as the same. */
    public static Comparison of(List<Curve> a, List<Curve> b, double thresholdPercent) {
        return of(List.of(new Side("A", a), new Side("B", b)), new Criteria(thresholdPercent, true));
    }

    /** Compares each of two or more sides with the first. */
    public static Comparison of(List<Side> sides, Criteria criteria) {
        return Judge.of(sides, criteria).comparison();
    }

    /**
     * Returns slower if any size is; else can't tell if there are problems; else faster or no slower if any size is;
     * else same.
     */
    public Verdict verdict() {
        Set<Verdict> found = tables.stream()
                .flatMap(table -> table.lines.stream())
                .map(Line::verdict)
                .collect(Collectors.toSet());
        if (found.contains(Verdict.SLOWER)) {
            return Verdict.SLOWER;
        }
        return !problems.isEmpty()
                ? Verdict.CANNOT_TELL
                : Stream.of(Verdict.FASTER, Verdict.NO_SLOWER)
                        .filter(found::contains)
                        .findFirst()
                        .orElse(Verdict.SAME);
    }

    /** Says in a few sentences which side wins where, by how much, and how sure that is. */
    public List<String> inWords() {
        return Sentences.of(this);
    }
}
