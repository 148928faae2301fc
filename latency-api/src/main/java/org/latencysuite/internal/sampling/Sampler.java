package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Takes one table's samples: cuts its sizes into groups, and has each group sampled in {@link Passes}. */
public final class Sampler {
    /** A group's rows are written when it ends, so this is how much work a kill can lose. */
    private static final double GROUP_NANOS = 2e9;

    /** Slower sizes get no first look, which would be a good part of all their time. */
    private static final double LONGEST_FIRST_LOOK_NANOS = 10e6;

    private static final int TRIES_IN_STATE = 3;

    private final Rig rig;
    private final Effort effort;
    private final StateKeeper state;
    private final List<Station> calibrated = new ArrayList<>();

    /** Hears of each group, as the next so many stations. */
    public interface Groups {
        void begin(int stations);

        void finished(int stations);
    }

    public Sampler(Rig rig, Effort effort, StateKeeper state) {
        this.rig = rig;
        this.effort = effort;
        this.state = state;
    }

    /** Makes and samples the stations, and hands them over a group at a time, in their order. */
    public void sweep(List<Supplier<Station>> stations, Groups groups) {
        state.adopt();
        double plannedNanos = 0;
        // The first station may be only the empty message, which shouldn't fix the table's state by itself.
        int fewestInGroup = 2;
        for (Supplier<Station> station : stations) {
            Station next = station.get();
            calibrate(next);
            double nanos = Passes.longestNanos(next, effort);
            if (calibrated.size() > fewestInGroup && plannedNanos + nanos > GROUP_NANOS) {
                sample(calibrated.size() - 1, groups);
                plannedNanos = 0;
                fewestInGroup = 1;
                lookAgain();
            }
            plannedNanos += nanos;
        }
        sample(calibrated.size(), groups);
    }

    /** Samples one more station in the table's state, after the sweep, with its samples in a row. */
    public void sampleInARow(Station station) {
        station.calibrate(effort.rounds());
        state.look();
        new Passes(rig, effort.inARow(), state, List.of(station), List.of(station)).run();
    }

    /** Returns a sampler for what needn't be in the table's state, as long as it is all in one. */
    public Sampler inPresentState() {
        return new Sampler(rig, effort, state.ofPresentState());
    }

    /** Measures something in the table's state, and returns false if the machine kept leaving that. */
    public boolean inState(Runnable measuring) {
        for (int tries = 1; ; tries++) {
            boolean away = state.look() == StateKeeper.Verdict.OTHER_STATE;
            measuring.run();
            boolean held = !away && state.look() == StateKeeper.Verdict.KEEP;
            if (held || away || tries == TRIES_IN_STATE) {
                return held;
            }
        }
    }

    private void calibrate(Station station) {
        station.calibrate(effort.rounds());
        calibrated.add(station);
        if (effort.samples() == 0 && station.plannedNanos(SampleLog.ENOUGH) <= LONGEST_FIRST_LOOK_NANOS) {

            station.visit(SampleLog.ENOUGH);
            // A sample is often lost to the JIT here.
            for (int spare = 0; spare < 2 && station.log().expected() < SampleLog.ENOUGH; spare++) {
                station.visit(SampleLog.ENOUGH - station.log().expected());
            }
            lookAgain();
            station.log().endFirstLook();
        }
    }

    private void lookAgain() {
        StateKeeper.Verdict verdict = state.look();
        for (Station station : calibrated) {
            station.log().confirm(verdict);
        }
    }

    /** Samples the first so many of the calibrated stations, and takes them off that list. */
    private void sample(int count, Groups groups) {
        groups.begin(count);
        List<Station> group = List.copyOf(calibrated.subList(0, count));
        lookAgain();
        state.beginPasses();
        new Passes(rig, effort, state, group, calibrated).run();
        state.settle();
        calibrated.subList(0, count).clear();
        groups.finished(count);
    }
}
