package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Visits a group of sizes again and again, a short while each. So every row's samples span the group's whole time: its
 * interval holds the drift, and a bad moment costs every row a sample and no row its median.
 *
 * <p>All ranks decide alike, since they go only by numbers that they share.
 */
final class Passes {
    /** As many as an interval has stretches of time, so that each pass is one. */
    static final int FEWEST = 11;

    /**
     * A long round is a mean over much time already. The interval of so many samples runs from the least to the
     * greatest, and is as sure as that of {@link #FEWEST}.
     */
    private static final int FEWEST_LONG = 7;

    /** The time for a size at which one sample a visit will do. */
    private static final double USUAL_NANOS_PER_SIZE = 20e6;

    /** How much sampling lies between two looks at the control, each of which takes 1 to 3% of it. */
    private static final double NANOS_BETWEEN_LOOKS = 4e6;

    private final Rig rig;
    private final Effort effort;
    private final StateKeeper state;
    private final List<Station> group;
    private final List<Station> allWithSamples;
    private final SplittableRandom order = new SplittableRandom(1);

    /** For each station, the time that was spent on its account. */
    private final double[] spentNanos;

    private final boolean[] precise;
    private int samplesPerVisit;
    private int passes;
    private long start;
    private long elapsedNanos;
    private double nanosSinceLook;

    /** {@code allWithSamples} are those that a change of state concerns: the group, and any that await their turn. */
    Passes(Rig rig, Effort effort, StateKeeper state, List<Station> group, List<Station> allWithSamples) {
        this.rig = rig;
        this.effort = effort;
        this.state = state;
        this.group = group;
        this.allWithSamples = allWithSamples;
        this.spentNanos = new double[group.size()];
        this.precise = new boolean[group.size()];
    }

    /** Returns how long a station's passes take if its samples are clean and never precise enough. */
    static double longestNanos(Station station, Effort effort) {
        return effort.samples() > 0
                ? station.plannedNanos(effort.samples())
                : Math.max(
                        fewestPasses(station) * station.plannedNanos(1),
                        (double) effort.nanosPerSize() * station.series());
    }

    private static int fewestPasses(Station station) {
        return station.hasLongRounds() ? FEWEST_LONG : FEWEST;
    }

    private int fewestSamples(Station station) {
        return effort.samples() > 0 ? effort.samples() : fewestPasses(station);
    }

    void run() {
        for (Station station : group) {
            station.want(fewestSamples(station));
        }
        samplesPerVisit = samplesPerVisit();
        restart();
        for (List<Integer> open = open(); !open.isEmpty(); open = open()) {
            if (pass(open) && look()) {
                account(open);
            } else {
                restart();
            }
        }
    }

    private int samplesPerVisit() {
        if (effort.samples() > 0) {
            return Math.ceilDiv(effort.samples(), FEWEST);
        }
        double passNanos = 0;
        double longestSample = 0;
        for (Station station : group) {
            passNanos += station.plannedNanos(1);
            longestSample = Math.max(longestSample, station.plannedNanos(1) / station.series());
        }
        double toFillTheSpan = Math.ceil((double) effort.spanNanos() / FEWEST / passNanos);
        double forFinePrecision =
                (double) effort.nanosPerSize() / USUAL_NANOS_PER_SIZE * rig.sampleNanos() / longestSample;
        return Math.clamp((long) Math.max(toFillTheSpan, forFinePrecision), 1, Effort.MOST_SAMPLES / FEWEST);
    }

    private void restart() {
        passes = 0;
        elapsedNanos = 0;
        start = rig.clock().getAsLong();
        Arrays.fill(spentNanos, 0);
        Arrays.fill(precise, false);
    }

    /** Returns the indices of the stations that need more samples. */
    private List<Integer> open() {
        List<Integer> open = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            if (!isDone(i)) {
                open.add(i);
            }
        }
        return open;
    }

    private boolean isDone(int index) {
        Station station = group.get(index);
        int kept = station.log().kept();
        int fewestSamples = fewestSamples(station);
        if (kept < fewestSamples) {
            int flawed = station.log().flawed();
            return flawed >= Math.max(fewestSamples, SampleLog.ENOUGH)
                    && flawed >= 2 * kept
                    && elapsedNanos >= effort.patienceNanos();
        }
        if (effort.samples() > 0 || kept + samplesPerVisit > Effort.MOST_SAMPLES) {
            return true;
        }
        boolean timeIsUp = spentNanos[index] >= (double) effort.nanosPerSize() * station.series();
        // The span was planned, and may come out a little short.
        return passes >= fewestPasses(station)
                && elapsedNanos >= effort.spanNanos() * 2 / 3
                && (precise[index] || timeIsUp);
    }

    /** Returns false if the table has started again in another state. */
    private boolean pass(List<Integer> open) {
        boolean[] visited = toVisit(open);
        // Each pass starts elsewhere, so that nothing periodic on the machine hits the same sizes every time.
        int first = order.nextInt(group.size());
        for (int step = 0; step < group.size(); step++) {
            int index = (first + step) % group.size();
            if (visited[index]) {
                Station station = group.get(index);
                int samples = effort.samples() > 0
                        ? Math.min(
                                samplesPerVisit,
                                effort.samples() - station.log().expected())
                        : samplesPerVisit;
                station.visit(samples);
                nanosSinceLook += station.plannedNanos(samples);
                if (nanosSinceLook >= NANOS_BETWEEN_LOOKS && !look()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Fills a short pass up with stations that are done, so that the open ones' samples stay spread over time. */
    private boolean[] toVisit(List<Integer> open) {
        boolean[] visited = new boolean[group.size()];
        double plannedNanos = 0;
        for (int index : open) {
            visited[index] = true;
            plannedNanos += group.get(index).plannedNanos(samplesPerVisit);
        }
        double shortest = effort.samples() > 0 ? 0 : (double) effort.spanNanos() / FEWEST;
        int first = order.nextInt(group.size());
        for (int step = 0; step < group.size() && plannedNanos < shortest; step++) {
            int index = (first + step) % group.size();
            double nanos = group.get(index).plannedNanos(samplesPerVisit);
            if (!visited[index] && nanos <= shortest) {
                visited[index] = true;
                plannedNanos += nanos;
            }
        }
        return visited;
    }

    /** Returns false if the table has started again in another state. */
    private boolean look() {
        if (nanosSinceLook == 0) {
            return true;
        }
        nanosSinceLook = 0;
        long before = rig.clock().getAsLong();
        StateKeeper.Verdict verdict = state.look();
        for (Station station : allWithSamples) {
            station.log().confirm(verdict);
        }
        if (verdict == StateKeeper.Verdict.DROP_LATEST) {
            // Waiting for the state isn't sampling.
            start += rig.clock().getAsLong() - before;
        }
        return verdict != StateKeeper.Verdict.DROP_ALL;
    }

    /** Shares a pass's time out among those that it was made for, and sees from time to time which are precise. */
    private void account(List<Integer> open) {
        long before = elapsedNanos;
        elapsedNanos = rig.since(start);
        passes++;
        boolean judges = effort.samples() == 0 && passes % FEWEST == 0;
        for (int index : open) {
            spentNanos[index] += (double) (elapsedNanos - before) / open.size();
            Station station = group.get(index);
            if (judges && station.log().kept() >= SampleLog.ENOUGH) {
                precise[index] = !rig.team().any(station.scatterPercent() > effort.precisionPercent());
            }
        }
    }
}
