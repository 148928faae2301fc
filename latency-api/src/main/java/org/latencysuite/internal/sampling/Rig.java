package org.latencysuite.internal.sampling;

import java.util.function.LongSupplier;
import org.latencysuite.internal.team.Team;

/**
 * What sampling runs on.
 *
 * @param team the ranks that take their samples at the same moments
 * @param clock gives nanoseconds
 * @param clockNanos what one reading of it costs; the same on all ranks
 * @param progress is told that the run is alive
 */
public record Rig(Team team, LongSupplier clock, long clockNanos, Jvm jvm, Core core, Runnable progress) {
    /**
     * Returns how long a sample is to be: four times what keeps the clock below 0.1%, since it may come out shorter.
     */
    double sampleNanos() {
        return Math.max(200_000, 4000.0 * (double) clockNanos);
    }

    /** Returns the time since a reading of this rank's clock, as a number that all ranks share. */
    public long since(long start) {
        return team.max(clock.getAsLong() - start);
    }
}
