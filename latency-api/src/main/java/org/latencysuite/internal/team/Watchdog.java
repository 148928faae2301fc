package org.latencysuite.internal.team;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reports a run that makes no progress. It makes no MPI call. */
public final class Watchdog implements AutoCloseable {
    /** A rank that doesn't report waits this much longer, by when the launcher has usually ended it. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final AtomicLong beats = new AtomicLong();
    private final Duration timeout;
    private final long patienceNanos;
    private final String advice;
    private final Consumer<String> onStall;
    private final Thread thread;
    private volatile Supplier<String> activity;
    private volatile boolean paused;

    /** Starts to watch. A stall's message goes to {@code onStall}, on the watchdog's own thread. */
    public Watchdog(Duration timeout, boolean reports, String activity, String advice, Consumer<String> onStall) {
        this.timeout = timeout;
        this.patienceNanos = (reports ? timeout : timeout.plus(GRACE)).toNanos();
        this.activity = () -> activity;
        this.advice = advice;
        this.onStall = onStall;
        this.thread = new Thread(this::watch, "latency-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Notes progress. */
    public void beat() {
        beats.lazySet(beats.getPlain() + 1);
    }

    /** Notes progress, and what comes next. The words are made only if they are needed. */
    public void doing(Supplier<String> next) {
        activity = next;
        beat();
    }

    public String activity() {
        return activity.get();
    }

    /** Looks away during a wait for ranks that have watchdogs of their own. */
    public void whilePaused(Runnable wait) {
        paused = true;
        try {
            wait.run();
        } finally {
            beat();
            paused = false;
        }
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
            if (paused || beats.get() != seen) {
                seen = beats.get();
                since = System.nanoTime();
                reported = false;
            } else if (!reported && System.nanoTime() - since >= patienceNanos) {
                reported = true;
                String seconds = BigDecimal.valueOf(timeout.toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString();
                onStall.accept("no progress for " + seconds + " s while " + activity() + ". " + advice);
            }
            // It wakes on a measuring core, so seldom.
            LockSupport.parkNanos(Math.min(timeout.toNanos() / 8, 1_000_000_000));
        }
    }
}
