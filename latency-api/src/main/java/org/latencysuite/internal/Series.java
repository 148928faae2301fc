package org.latencysuite.internal;

/** Something to take samples of. Both ranks call it together. */
@FunctionalInterface
interface Series {
    /** Runs this many rounds, and returns the same number of nanoseconds on both ranks. */
    long time(int rounds);
}
