package org.latencysuite.cli;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.latencysuite.machine.Machine;
import org.latencysuite.result.Timing;

/** Loads slow classes while {@code MPI_Init} waits for its launcher, when the core has nothing else to do. */
final class Preload implements Runnable {
    private Preload() {}

    static void start() {
        // This loads a native library, which is slower once UCX has hooked the loader.
        ManagementFactory.getCompilationMXBean();
        Thread thread = new Thread(new Preload(), "latency-preload");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    @SuppressWarnings("ReturnValueIgnored") // Only the loading is wanted.
    public void run() {
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos()); // MPI_Init gets going first.
        Timing timing = Timing.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        Double.toString(timing.intervalPercent() + timing.standardDeviation());
        ManagementFactory.getGarbageCollectorMXBeans();
        Machine.summary(Path.of("/"));
        Instant.now().toString();
    }
}
