package org.latencysuite.internal;

import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Which benchmark, from 1, of which run. Results count among the benchmarks that go to the same sinks, so that a file
 * can be seen to be whole.
 *
 * @param place its place among all the benchmarks, on which the ranks have to agree
 */
record Turn(String run, int benchmark, int benchmarks, String place) {
    /**
     * Runs of one process share it, since they aren't independent launches. The letter keeps it from being a number.
     */
    private static final String PROCESS = "r" + HexFormat.of().toHexDigits(new SplittableRandom().nextLong());

    private static final AtomicInteger RUNS = new AtomicInteger();

    static Turn firstOf(int benchmarks) {
        return new Turn(PROCESS + "-" + RUNS.incrementAndGet(), 1, benchmarks, "");
    }

    Turn plus(int later) {
        return new Turn(run, benchmark + later, benchmarks, place);
    }

    Turn at(String placeAmongAll) {
        return new Turn(run, benchmark, benchmarks, placeAmongAll);
    }
}
