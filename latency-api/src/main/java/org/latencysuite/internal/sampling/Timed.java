package org.latencysuite.internal.sampling;

/** Something to take samples of. The ranks of a pair call it together. */
@FunctionalInterface
public interface Timed {
    /** Runs this many rounds, and returns the same number of nanoseconds on both ranks. */
    long time(int rounds);
}
