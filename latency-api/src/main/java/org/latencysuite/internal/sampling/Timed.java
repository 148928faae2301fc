package org.latencysuite.internal.sampling;

/** Something to take samples of. The ranks of a group call it together. */
@FunctionalInterface
public interface Timed {
    /** Runs this many rounds, and returns the same number of nanoseconds on all of them. */
    long time(int rounds);
}
