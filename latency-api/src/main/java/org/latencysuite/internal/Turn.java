package org.latencysuite.internal;

import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Which benchmark, from 1, of which run. */
record Turn(String run, int benchmark, int benchmarks) {
    /**
     * Runs of one process share it, since they aren't independent launches. The letter keeps it from being a number.
     */
    private static final String PROCESS = "r" + HexFormat.of().toHexDigits(new SplittableRandom().nextLong());

    private static final AtomicInteger RUNS = new AtomicInteger();

    static Turn firstOf(int benchmarks) {
        return new Turn(PROCESS + "-" + RUNS.incrementAndGet(), 1, benchmarks);
    }

    Turn plus(int later) {
        return new Turn(run, benchmark + later, benchmarks);
    }
}
