package org.latencysuite.internal;

import java.util.function.LongSupplier;

/** The real clock. */
final class Clock {
    static final LongSupplier NANOS = System::nanoTime;

    /** What one reading costs, in nanoseconds: the best of several tries. */
    static final double COST = cost();

    private Clock() {}

    private static double cost() {
        int readings = 100;
        long best = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 20; attempt++) {
            long start = System.nanoTime();
            long end = start;
            for (int i = 0; i < readings; i++) {
                end = System.nanoTime();
            }
            best = Math.min(best, end - start);
        }
        return (double) best / readings;
    }
}
