package org.latencysuite.internal.sampling;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds the calling thread's CPU time against the wall's. The difference is time that went to another thread, to the
 * host of a virtual machine, or to a CPU quota; or in which the thread slept, as some MPIs and primitives do.
 */
public final class ThreadCore implements Core, AutoCloseable {
    /** A loss of less than one part in this many is no more than the scatter of a sample. */
    private static final int NOTICEABLE = 20;

    /** About what an interrupt takes. */
    private static final long SLACK_NANOS = 3000;

    /** Longer than a host goes on polling for an idle virtual CPU. */
    private static final long NAP_NANOS = 2_000_000;

    private static final byte[] SLEEPS = "\nvoluntary_ctxt_switches:".getBytes(UTF_8);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final boolean known = threads.isCurrentThreadCpuTimeSupported() && threads.isThreadCpuTimeEnabled();
    private final ProcFile status = new ProcFile("/proc/thread-self/status", 8192);
    private final ProcFile scheduling = new ProcFile("/proc/thread-self/schedstat", 64);
    private long cpuNanos;
    private long wallNanos;

    /** These are read only when time is missing, since that is slow and disturbs the caches. */
    private long sleeps = sleeps();

    private long queuedNanos = queuedNanos();

    @Override
    public void mark() {
        cpuNanos = cpuNanos();
        wallNanos = System.nanoTime();
    }

    @Override
    public boolean wasLost() {
        long wall = System.nanoTime() - wallNanos;
        long allowed = wall / NOTICEABLE + SLACK_NANOS;
        if (!known || wall - (cpuNanos() - cpuNanos) <= allowed) {
            return false;
        }
        long sleepsBefore = sleeps;
        long queuedBefore = queuedNanos;
        sleeps = sleeps();
        queuedNanos = queuedNanos();
        // Of a thread that has slept, only the time counts in which it was ready to run.
        return sleeps >= 0 && (sleeps == sleepsBefore || queuedNanos - queuedBefore > allowed);
    }

    @Override
    public void nap() {
        LockSupport.parkNanos(NAP_NANOS);
    }

    @Override
    public void close() {
        status.close();
        scheduling.close();
    }

    private long cpuNanos() {
        return known ? threads.getCurrentThreadCpuTime() : 0;
    }

    private long sleeps() {
        return status.read() ? status.numberFrom(status.lastIndexOf(SLEEPS)) : -1;
    }

    /** The file has the time on a core, then that in the queue for one. */
    private long queuedNanos() {
        return scheduling.read() ? scheduling.numberFrom(scheduling.indexOf(' ')) : 0;
    }
}
