package org.latencysuite.spi;

import java.util.Optional;

/** Proves that a round moved its data. Both methods run on both ranks, outside the clock. */
public interface Verification {
    /** Writes the buffers before a round. The number is the same on both ranks and differs from round to round. */
    void arrange(long round);

    /** Returns what is wrong on this rank after that round, if anything is. */
    Optional<String> check(long round);
}
