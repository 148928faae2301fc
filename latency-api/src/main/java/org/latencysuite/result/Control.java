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
    // Each is a little above what that control scatters by while nothing changes.
    private static final double CACHE_LINE_FACTOR = 1.25;
    private static final double COPY_FACTOR = 2;
    private static final double ARITHMETIC_FACTOR = 1.25;

    /** Returns whether both are of one state. A time that either lacks doesn't count. */
    public boolean agreesWith(Control other) {
        return near(cacheLineMicroseconds, other.cacheLineMicroseconds, CACHE_LINE_FACTOR)
                && near(copyMicroseconds, other.copyMicroseconds, COPY_FACTOR)
                && near(arithmeticMicroseconds, other.arithmeticMicroseconds, ARITHMETIC_FACTOR);
    }

    /** Says how another state differs from this one, as in "a cache line took 0.27 us instead of 0.07". */
    public String differenceTo(Control other) {
        if (Double.isNaN(other.cacheLineMicroseconds) && !Double.isNaN(cacheLineMicroseconds)) {
            return "a rank didn't keep up with the control";
        }
        if (!near(cacheLineMicroseconds, other.cacheLineMicroseconds, CACHE_LINE_FACTOR)) {
            return instead("a cache line", other.cacheLineMicroseconds, cacheLineMicroseconds);
        }
        if (!near(arithmeticMicroseconds, other.arithmeticMicroseconds, ARITHMETIC_FACTOR)) {
            return instead("the control's arithmetic", other.arithmeticMicroseconds, arithmeticMicroseconds);
        }
        return near(copyMicroseconds, other.copyMicroseconds, COPY_FACTOR)
                ? "one rank's speed differed"
                : instead("a copy of 64 KiB", other.copyMicroseconds, copyMicroseconds);
    }

    private static boolean near(double a, double b, double factor) {
        return !(a > b * factor || b > a * factor);
    }

    private static String instead(String what, double was, double usual) {
        return String.format(Locale.ROOT, "%s took %.2f us instead of %.2f", what, was, usual);
    }
}
