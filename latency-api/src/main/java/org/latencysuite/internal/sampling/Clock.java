package org.latencysuite.internal.sampling;

import java.util.function.LongSupplier;

/** The real clock. */
public final class Clock {
    public static final LongSupplier NANOS = System::nanoTime;

    private Clock() {}

    /**
     * Returns what one reading costs, in nanoseconds: the best of several tries. The first call reads high, and gets
     * this code compiled for later ones.
     */
    public static long cost() {
        int readings = 64;
        long best = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 8; attempt++) {
            long sum = 0;
            for (int i = 0; i < readings; i++) {
                sum += betweenTwoReadings();
            }
            best = Math.min(best, sum);
        }
        return Math.ceilDiv(best, readings);
    }

    private static long betweenTwoReadings() {
        long start = System.nanoTime();
        return System.nanoTime() - start;
    }
}
