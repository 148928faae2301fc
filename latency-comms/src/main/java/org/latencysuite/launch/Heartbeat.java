package org.latencysuite.launch;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets a launch tell ranks that have nothing to say from an {@code mpirun} that passes nothing on. The ranks' watchdogs
 * can't report that, since their reports go the same way.
 */
public final class Heartbeat implements Runnable {
    private static final String PROPERTY = "latency.heartbeat.millis";

    private final long periodNanos;

    private Heartbeat(long periodNanos) {
        this.periodNanos = periodNanos;
    }

    /** Sends {@link Report.Alive} from now on, if the launch wants it. One rank of a job is enough. */
    public static void start() {
        Long millis = Long.getLong(PROPERTY);
        if (millis != null) {
            Thread thread = new Thread(new Heartbeat(millis * 1_000_000), "latency-heartbeat");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        do {
            LockSupport.parkNanos(periodNanos);
        } while (LauncherChannel.send(new Report.Alive()));
    }

    /** A beat wakes threads on measuring cores, so it is rare. */
    static Duration period(Duration timeout) {
        return Duration.ofMillis(Math.clamp(timeout.toMillis() / 8, 1000, 10_000));
    }

    static JavaCommand askOf(JavaCommand program, Duration timeout) {
        return program.withProperty(PROPERTY, Long.toString(period(timeout).toMillis()));
    }
}
