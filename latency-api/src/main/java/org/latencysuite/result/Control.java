package org.latencysuite.result;

import java.util.Locale;

/**
 * The state of the machine, as shown by work that involves no MPI. Times whose controls disagree can't be compared: the
 * machine differed, whatever else did. It can't see a network's load.
 *
 * @param cacheLineMicroseconds a cache line's way from one rank's core to the other's, which is the floor of a message
 *     between them; NaN between hosts
 * @param copyMicroseconds a copy of 64 KiB of memory, on the slower rank
 * @param arithmeticMicroseconds a fixed chain of dependent arithmetic, on the slower rank
 */
public record Control(double cacheLineMicroseconds, double copyMicroseconds, double arithmeticMicroseconds) {
    // The most by which two results' controls may differ. A copy also varies with where its memory lies.
    private static final double CACHE_LINE_FACTOR = 1.1;
    private static final double COPY_FACTOR = 1.5;
    private static final double ARITHMETIC_FACTOR = 1.1;

    /** How many times as far apart two controls may be that only resemble each other: a quarter, for the cache line. */
    private static final double ROUGHLY = 2.4;

    /** Returns whether both are of one state, so that their times can be compared. One that either lacks doesn't count. */
    public boolean agreesWith(Control other) {
        return distanceTo(other) <= 1;
    }

    /**
     * Returns whether both are roughly of one state. That allows for the scatter of a single reading, and for drift that
     * an interval over many readings will hold.
     */
    public boolean resembles(Control other) {
        return distanceTo(other) <= ROUGHLY;
    }

    private double distanceTo(Control other) {
        return Math.max(cacheLineDistance(other), Math.max(copyDistance(other), arithmeticDistance(other)));
    }

    /** Says how another state differs from this one, as in "a cache line took 0.27 us instead of 0.07". */
    public String differenceTo(Control other) {
        double distance = distanceTo(other);
        if (Double.isNaN(other.cacheLineMicroseconds) && !Double.isNaN(cacheLineMicroseconds)) {
            return "a rank didn't keep up with the control";
        } else if (distance <= 1) {
            return "one rank's speed differed";
        } else if (distance == cacheLineDistance(other)) {
            return instead("a cache line", other.cacheLineMicroseconds, cacheLineMicroseconds);
        } else if (distance == arithmeticDistance(other)) {
            return instead("the control's arithmetic", other.arithmeticMicroseconds, arithmeticMicroseconds);
        }
        return instead("a copy of 64 KiB", other.copyMicroseconds, copyMicroseconds);
    }

    private double cacheLineDistance(Control other) {
        return distance(cacheLineMicroseconds, other.cacheLineMicroseconds, CACHE_LINE_FACTOR);
    }

    private double copyDistance(Control other) {
        return distance(copyMicroseconds, other.copyMicroseconds, COPY_FACTOR);
    }

    private double arithmeticDistance(Control other) {
        return distance(arithmeticMicroseconds, other.arithmeticMicroseconds, ARITHMETIC_FACTOR);
    }

    private static double distance(double a, double b, double factor) {
        return Double.isNaN(a / b) ? 0 : Math.abs(Math.log(a / b)) / Math.log(factor);
    }

    private static String instead(String what, double was, double usual) {
        return String.format(Locale.ROOT, "%s took %.2f us instead of %.2f", what, was, usual);
    }
}
