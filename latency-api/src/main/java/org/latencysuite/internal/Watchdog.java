package org.latencysuite.internal;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.Progress;
import org.latencysuite.mpi.Mpi;

/** Reports a run that makes no progress, and halts the JVM if it may. It makes no MPI call. */
final class Watchdog implements AutoCloseable {
    /** The rank that doesn't report waits this much longer, by when the launcher has usually ended it. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final AtomicLong beats = new AtomicLong();
    private final Duration timeout;
    private final long patienceNanos;
    private final boolean halts;
    private final String advice;
    private final Thread thread;
    private volatile String activity;

    Watchdog(Mpi mpi, Settings settings, boolean reports, String activity, String advice) {
        this.timeout = settings.timeout;
        this.patienceNanos = (reports ? timeout : timeout.plus(GRACE)).toNanos();
        this.halts = settings.haltOnStall != null ? settings.haltOnStall : !mpi.attached();
        this.activity = activity;
        this.advice = advice;
        this.thread = new Thread(this::watch, "latency-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Notes progress. */
    void beat() {
        beats.lazySet(beats.getPlain() + 1);
    }

    /** Notes progress, and what comes next. */
    void doing(String next) {
        activity = next;
        beat();
    }

    String activity() {
        return activity;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void watch() {
        long seen = -1;
        long since = 0;
        boolean reported = false;
        while (!Thread.currentThread().isInterrupted()) {
            long count = beats.get();
            if (count != seen) {
                seen = count;
                since = System.nanoTime();
                reported = false;
            } else if (!reported && System.nanoTime() - since >= patienceNanos) {
                reported = true;
                report();
            }
            // It wakes on a measuring core, so seldom.
            LockSupport.parkNanos(Math.min(timeout.toNanos() / 8, 1_000_000_000));
        }
    }

    private void report() {
        // Not logged: these may be the process's last words, and there may be no logging back end.
        String seconds =
                BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
        String message = "no progress for " + seconds + " s while " + activity + ". " + advice;
        boolean told = false;
        for (Progress listener : halts ? ServiceLoader.load(Progress.class) : List.<Progress>of()) {
            told |= listener.stalled(message);
        }
        if (!told) {
            System.err.println("latency: " + message);
        }
        if (halts) {
            Runtime.getRuntime().halt(1);
        }
    }
}
