package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Row;

/**
 * The samples of one size, and what became of them. A sample has a time for each of the size's series, so that they
 * stay paired. Another thread may ask for them at any moment, to save them when a run stalls.
 */
final class SampleLog {
    /** The fewest that have an interval. */
    static final int ENOUGH = 6;

    /** Clean, and waiting for the next look at the control. */
    private final List<double[]> unconfirmed = new ArrayList<>();

    private final List<double[]> kept = new ArrayList<>();
    /** Taken in a row when the size was calibrated. They make a row only if the run ends before the passes can. */
    private final List<double[]> firstLook = new ArrayList<>();

    private final Map<Flaw, List<double[]>> flawed = new EnumMap<>(Flaw.class);
    private final Map<Flaw, Integer> setAside = new EnumMap<>(Flaw.class);
    private final Set<Disturbance> disturbances = EnumSet.noneOf(Disturbance.class);

    /** The samples that a row is made of. */
    record Choice(List<double[]> samples, Row.Quality quality) {}

    synchronized void add(double[] sample) {
        unconfirmed.add(sample);
    }

    synchronized void addFlawed(double[] sample, Flaw flaw) {
        flawed.computeIfAbsent(flaw, _ -> new ArrayList<>()).add(sample);
        countSetAside(flaw, 1);
    }

    synchronized void countSetAside(Flaw flaw, int samples) {
        if (samples > 0) {
            setAside.merge(flaw, samples, Integer::sum);
        }
    }

    synchronized void note(Disturbance disturbance) {
        disturbances.add(disturbance);
    }

    /** Acts on a look at the control. */
    synchronized void confirm(StateKeeper.Verdict verdict) {
        switch (verdict) {
            case KEEP -> kept.addAll(unconfirmed);
            case DROP_LATEST -> countSetAside(Flaw.OTHER_STATE, unconfirmed.size());
            case DROP_ALL -> dropAll(Flaw.OTHER_STATE);
            case OTHER_STATE -> unconfirmed.forEach(sample -> addFlawed(sample, Flaw.OTHER_STATE));
        }
        unconfirmed.clear();
    }

    /** Sets aside all samples so far. */
    synchronized void dropAll(Flaw flaw) {
        countSetAside(flaw, kept.size() + unconfirmed.size());
        List.of(unconfirmed, kept, firstLook).forEach(List::clear);
        flawed.clear();
        disturbances.clear();
    }

    /** Puts the samples so far by, as the first look. */
    synchronized void endFirstLook() {
        firstLook.addAll(kept);
        kept.clear();
        flawed.clear();
        setAside.clear();
        disturbances.clear();
    }

    synchronized int kept() {
        return kept.size();
    }

    /** Returns how many there will be if the next look at the control finds no change. */
    synchronized int expected() {
        return kept.size() + unconfirmed.size();
    }

    synchronized int flawed() {
        return flawed(Flaw.LOST_CORE).size() + flawed(Flaw.OTHER_STATE).size();
    }

    synchronized int setAside(Flaw flaw) {
        return setAside.getOrDefault(flaw, 0);
    }

    synchronized double[] keptOf(int series) {
        return column(kept, series);
    }

    /** Returns the clean samples if there are enough, and otherwise those with the commoner flaw, as a spoilt row's. */
    synchronized Choice choose(int wanted) {
        Flaw flaw = flawed(Flaw.OTHER_STATE).size() > flawed(Flaw.LOST_CORE).size() ? Flaw.OTHER_STATE : Flaw.LOST_CORE;
        if (kept.size() >= Math.min(wanted, ENOUGH) || flawed(flaw).isEmpty()) {
            return new Choice(
                    List.copyOf(kept), new Row.Quality(setAside, List.copyOf(disturbances), Optional.empty()));
        }
        List<double[]> shown = flawed(flaw).stream().limit(wanted).toList();
        Map<Flaw, Integer> others = new EnumMap<>(setAside);
        others.computeIfPresent(flaw, (_, count) -> count > shown.size() ? count - shown.size() : null);
        return new Choice(shown, new Row.Quality(others, List.copyOf(disturbances), Optional.of(flaw)));
    }

    /** Returns the clean samples that there are so far, if they are enough. */
    synchronized Optional<Choice> chooseEarly() {
        List<double[]> best = kept.size() >= ENOUGH ? kept : firstLook;
        return best.size() < ENOUGH
                ? Optional.empty()
                : Optional.of(new Choice(
                        List.copyOf(best), new Row.Quality(setAside, List.copyOf(disturbances), Optional.empty())));
    }

    static double[] column(List<double[]> samples, int series) {
        double[] column = new double[samples.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = samples.get(i)[series];
        }
        return column;
    }

    private List<double[]> flawed(Flaw flaw) {
        return flawed.getOrDefault(flaw, List.of());
    }
}
