package org.latencysuite.result;

import java.util.List;
import java.util.Optional;

/**
 * The measurement of one size.
 *
 * @param bytes the payload of one message, as really sent
 * @param rounds how many rounds each sample has
 * @param time the time of the transfer alone, as its {@link Pattern} defines it
 * @param megabytesPerSecond the bandwidth at the median time
 * @param overlap the times with computation, if that was asked for
 * @param tail the distribution of single rounds, if that was asked for
 * @param retaken how many samples were set aside and taken again because the JIT compiled during them, or they came out
 *     too short for the clock
 * @param disturbances what the JVM of either rank did during the samples that were kept
 */
public record Row(
        long bytes,
        int rounds,
        Timing time,
        double megabytesPerSecond,
        Optional<Overlap> overlap,
        Optional<Tail> tail,
        int retaken,
        List<Disturbance> disturbances) {
    /** Copies the list. */
    public Row {
        disturbances = List.copyOf(disturbances);
    }
}
