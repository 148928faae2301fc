package org.latencysuite.internal.sampling;

import org.jspecify.annotations.Nullable;

/** Runs rounds, and times them. All ranks of a group call it together. */
public interface Batch {
    /** What {@link #tryOne} gives for a round that has run, and has no time. */
    long NO_TIME = -1;

    /** Returns the same nanoseconds on all ranks. A computation goes between the halves of each round. */
    long time(int rounds, @Nullable Computation between);

    /** Runs exactly one round, where {@link #time} might run another in its place. */
    default long tryOne(@Nullable Computation between) {
        return time(1, between);
    }

    /** Times each round by itself. */
    void timeEach(long[] nanos, int rounds);
}
