package org.latencysuite.internal.run;

import java.time.Duration;
import java.util.function.Consumer;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.team.Watchdog;
import org.latencysuite.mpi.Mpi;

/**
 * What happens when a watchdog sees no progress. A blocked MPI call can't be interrupted, so unless that is forbidden,
 * the rows are saved and the JVM is halted.
 *
 * @param saveRows writes the rows that there are, given the reason
 */
record Stall(Specification benchmark, Mpi mpi, Listener listener, Consumer<String> saveRows) {
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(2);

    Watchdog watchdog(boolean reports, String activity, String advice) {
        boolean halts = benchmark.settings().chosen(Facts.HALT_ON_STALL).orElse(!mpi.attached());
        return new Watchdog(benchmark.get(Facts.TIMEOUT), reports, activity, advice, message -> {
            if (halts) {
                saveInTime(message);
            }
            if (!(halts && listener.stalled(message))) {
                // Not logged: these may be the process's last words, and there may be no logging back end.
                System.err.println("latency: " + message);
            }
            if (halts) {
                Runtime.getRuntime().halt(1);
            }
        });
    }

    /** Saves the rows, and doesn't wait for ever: it may be a sink that is stuck. */
    void saveInTime(String reason) {
        try {
            Thread.ofPlatform().daemon().start(() -> saveRows.accept(reason)).join(TIME_TO_SAVE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
