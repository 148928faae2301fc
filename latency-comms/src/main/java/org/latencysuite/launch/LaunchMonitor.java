package org.latencysuite.launch;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Follows a launch as it runs. It is called on the thread that runs the launch. */
public interface LaunchMonitor {
    /** Takes each report as it arrives. */
    default void received(Report report) {}

    /**
     * Says that a rank waits for a program that this launch doesn't start.
     *
     * @param server the address for {@link Topology.SecondProgram}, where the MPI needs one
     */
    default void waitingForPartner(Report.Contact contact, Optional<String> server) {}

    /** Returns when to stop the ranks, if ever. It is asked again after each report. */
    default Optional<Instant> deadline() {
        return Optional.empty();
    }

    /**
     * Returns the ranks' own time-out, if they start a {@link Heartbeat}. A somewhat longer silence ends the launch.
     */
    default Optional<Duration> timeout() {
        return Optional.empty();
    }
}
