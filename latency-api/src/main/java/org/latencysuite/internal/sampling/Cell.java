package org.latencysuite.internal.sampling;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.latencysuite.internal.team.RunFailure;

/** One variant at one size. It can be timed between {@link #enter} and {@link #leave}, which come many times. */
public interface Cell {
    /** Prepares the round. The first time, that includes verifying it. */
    void enter();

    void leave();

    /** Returns the transfer, and then whatever takes its samples in turn with it. They are the same in every call. */
    List<Timed> series();

    /** Returns whether rounds are timed one at a time, with untimed work between them. */
    boolean stepped();

    /** Returns how long it takes to time a round of this length among others, which may have pauses between them. */
    default double wallNanos(double roundNanos) {
        return roundNanos;
    }

    /** Returns how long a round of the transfer is, in nanoseconds, and sets up whatever depends on that. */
    double calibrate(ToDoubleFunction<Timed> roundNanos);

    /**
     * Enters the cells for some work, and leaves them again unless the link broke meanwhile: leaving may be collective.
     */
    static void whileEntered(List<? extends Cell> cells, Runnable work) {
        try {
            for (Cell cell : cells) {
                cell.enter();
            }
            work.run();
        } catch (RunFailure e) {
            cells.forEach(Cell::leave);
            throw e;
        }
        for (Cell cell : cells) {
            cell.leave();
        }
    }
}
