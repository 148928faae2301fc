package org.latencysuite.launch;

/**
 * Why a launch failed, as a rank reported it or as its launcher saw it.
 *
 * @param kind what code can act on
 * @param message the cause, for a person
 */
public record Failure(Kind kind, String message) implements Report {
    /** The ways to fail. */
    public enum Kind {
        /** A rank refused its arguments. */
        USAGE,
        /** A rank's work threw an exception. */
        ERROR,
        /** A rank's watchdog saw no progress. */
        STALL,
        /** A rank or {@code mpirun} ended without saying why. */
        CRASH,
        /** The {@link LaunchMonitor#deadline} passed or the {@link Heartbeat} ceased, and the ranks were stopped. */
        TIMEOUT,
        /** A process could not be started, the output could not be written, or a report arrived damaged. */
        INPUT_OUTPUT
    }
}
