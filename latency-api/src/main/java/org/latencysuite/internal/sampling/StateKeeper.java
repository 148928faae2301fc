package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.latencysuite.result.Control;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Row;

/**
 * Keeps one table's samples in one state of the machine. It decides by the control alone, never by a sample.
 *
 * <p>When the machine leaves the state, it waits for it to come back. If it doesn't, and no row has left yet, all
 * starts again in the new state. Otherwise what follows is marked as of another state.
 */
public final class StateKeeper {
    /** How long one table may wait for its state in all, once rows have left, and likewise spend on starting again. */
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private static final int FIRST_READINGS = 5;
    private static final int MOST_READINGS = 1024;

    private final Rig rig;
    private final Supplier<List<Control>> control;
    /** Those of the kept state. Each has a control for every rank of the pair. */
    private final List<List<Control>> readings = new ArrayList<>();

    private volatile List<Control> reference = List.of();
    private List<Control> other = List.of();
    private int changes;
    private long stateSince;
    private long wastedNanos;
    private boolean rowsHaveLeft;
    private boolean away;

    /** What a look at the control means for the samples. */
    enum Verdict {
        /** Those since the last look are of the table's state. */
        KEEP,
        /** The state changed since the last look, so those are of none. */
        DROP_LATEST,
        /** The table has a new state, and all samples so far are of the old one. */
        DROP_ALL,
        /** Those since the last look are of another state, and the table's can't be had. */
        OTHER_STATE
    }

    public StateKeeper(Rig rig, Supplier<List<Control>> control) {
        this.rig = rig;
        this.control = control;
    }

    /** Returns the table's state, once there is one. Any thread may ask. */
    public Optional<Control> state() {
        List<Control> ofRanks = reference;
        return ofRanks.isEmpty() ? Optional.empty() : Optional.of(slowest(ofRanks));
    }

    /** Returns what to say of the changes, if there were any. */
    public Optional<Finding> finding(List<Row> rows) {
        int setAside = 0;
        int spoilt = 0;
        for (Row row : rows) {
            setAside += row.quality().setAside().getOrDefault(Flaw.OTHER_STATE, 0);
            spoilt += row.quality().spoilt().equals(Optional.of(Flaw.OTHER_STATE)) ? 1 : 0;
        }
        return changes == 0
                ? Optional.empty()
                : Optional.of(new Finding.StateChange(slowest(reference), slowest(other), changes, setAside, spoilt));
    }

    /** Returns a keeper of the state that the machine is in now, which won't give that up for another. */
    StateKeeper ofPresentState() {
        StateKeeper present = new StateKeeper(rig, control);
        present.adopt();
        present.settle();
        return present;
    }

    /** Takes the state that the machine is in now for the table's. */
    void adopt() {
        readings.clear();
        for (int i = 0; i < FIRST_READINGS; i++) {
            readings.add(control.get());
        }
        reference = median(readings);
        stateSince = rig.clock().getAsLong();
    }

    /** Forgets what happened while the first sizes were calibrated, which no row depends on. */
    void beginPasses() {
        if (!rowsHaveLeft && !away) {
            changes = 0;
            wastedNanos = 0;
            stateSince = rig.clock().getAsLong();
        }
    }

    /** Fixes the state, since rows of it are about to be written. */
    void settle() {
        if (!rowsHaveLeft) {
            reference = median(readings);
            rowsHaveLeft = true;
            wastedNanos = 0;
        }
    }

    /** Reads the control. Unless the verdict is {@code OTHER_STATE}, the machine is in the table's state on return. */
    Verdict look() {
        if (isInState(true)) {
            boolean wasAway = away;
            away = false;
            return wasAway ? Verdict.DROP_LATEST : Verdict.KEEP;
        }
        if (away) {
            return Verdict.OTHER_STATE;
        }
        changes++;
        // Waiting is worth as long as starting again would take.
        long invested = rig.since(stateSince);
        long left = PATIENCE_NANOS - wastedNanos;
        if (awaitReturn(rowsHaveLeft ? left : Math.min(invested, left))) {
            return Verdict.DROP_LATEST;
        }
        if (rowsHaveLeft || wastedNanos >= PATIENCE_NANOS) {
            away = true;
            return Verdict.OTHER_STATE;
        }
        wastedNanos += invested;
        other = reference;
        adopt();
        return Verdict.DROP_ALL;
    }

    private boolean awaitReturn(long patienceNanos) {
        long start = rig.clock().getAsLong();
        boolean back = false;
        while (!back && rig.since(start) < patienceNanos) {
            rig.core().nap();
            rig.progress().run();
            back = isInState(false);
        }
        wastedNanos += rig.since(start);
        return back;
    }

    /**
     * Returns whether the state holds. An interruption can spoil one reading, so it takes two to end what is believed.
     */
    private boolean isInState(boolean believed) {
        return holds() == believed ? believed : holds();
    }

    private boolean holds() {
        List<Control> now = control.get();
        boolean agrees = true;
        for (int rank = 0; rank < now.size(); rank++) {
            agrees &=
                    reference.get(rank).resembles(now.get(rank)) && !lacksCacheLine(now.get(rank), reference.get(rank));
        }
        if (rig.team().any(!agrees)) {
            other = now;
            return false;
        }
        if (!rowsHaveLeft && readings.size() < MOST_READINGS) {
            readings.add(now);
            // The first few may lie at the edge of the state.
            if (readings.size() == 4 * FIRST_READINGS || lacksCacheLine(reference.getFirst(), now.getFirst())) {
                reference = median(readings);
            }
        }
        return true;
    }

    /** A reading in which the partner didn't keep up has no cache line, and so vouches for nothing. */
    private static boolean lacksCacheLine(Control control, Control other) {
        return Double.isNaN(control.cacheLineMicroseconds()) && !Double.isNaN(other.cacheLineMicroseconds());
    }

    private static List<Control> median(List<List<Control>> readings) {
        List<Control> medians = new ArrayList<>();
        for (int rank = 0; rank < readings.getFirst().size(); rank++) {
            List<Control> ofRank = new ArrayList<>();
            for (List<Control> reading : readings) {
                ofRank.add(reading.get(rank));
            }
            medians.add(Control.median(ofRank));
        }
        return medians;
    }

    private static Control slowest(List<Control> ofRanks) {
        Control first = ofRanks.getFirst();
        Control last = ofRanks.getLast();
        return new Control(
                first.cacheLineMicroseconds(),
                Math.max(first.copyMicroseconds(), last.copyMicroseconds()),
                Math.max(first.arithmeticMicroseconds(), last.arithmeticMicroseconds()));
    }
}
