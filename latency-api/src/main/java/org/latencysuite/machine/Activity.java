package org.latencysuite.machine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.latencysuite.internal.system.CpuTimes;

/**
 * What else uses a host's CPUs at the moment. Unlike its tuning this changes all the time, so results don't store it.
 *
 * @param busyCpus how many of the host's CPUs were busy while this process slept
 * @param ownCpus how many of those this process still kept busy, as with its compiler threads
 * @param stolenShare the share of the CPUs' working time that a hypervisor gave to others while this process spun
 */
public record Activity(double busyCpus, double ownCpus, double stolenShare) {
    /** Linux counts in hundredths of a second, so a shorter time would be too coarse. */
    private static final Duration WINDOW = Duration.ofMillis(400);
    /** Time for other ranks to stop polling, before the window and after it. */
    private static final Duration MARGIN = Duration.ofMillis(50);

    private static final double MOST_FOREIGN_CPUS = 0.3;
    private static final int MOST_STOLEN_PERCENT = 5;

    /**
     * Watches the host for about a second, if it runs Linux. The ranks of a job call this at the same moment, since one
     * that waits in MPI keeps a CPU busy.
     */
    public static Optional<Activity> watch(Path root) throws InterruptedException {
        Thread.sleep(MARGIN);
        Optional<CpuTimes> beforeSleep = CpuTimes.read(root);
        if (beforeSleep.isEmpty()) {
            return Optional.empty();
        }
        Thread.sleep(WINDOW);
        CpuTimes afterSleep = CpuTimes.read(root).orElseThrow();
        Thread.sleep(MARGIN);
        // Time can only be stolen from a CPU that has work.
        long end = System.nanoTime() + WINDOW.toNanos();
        while (System.nanoTime() - end < 0) {
            // No Thread.onSpinWait(): a hypervisor takes that as an offer of the CPU.
        }
        return Optional.of(of(
                afterSleep.since(beforeSleep.get()),
                CpuTimes.read(root).orElseThrow().since(afterSleep)));
    }

    static Activity of(CpuTimes asleep, CpuTimes spinning) {
        double elapsed = Math.max(1, asleep.busy() + asleep.idle() + asleep.stolen()) / (double) asleep.cpus();
        return new Activity(
                asleep.busy() / elapsed,
                asleep.ofThisProcess() / elapsed,
                spinning.stolen() / (double) Math.max(1, spinning.busy() + spinning.stolen()));
    }

    /** Judges the load and the stolen time of one host from what all the job's ranks there saw. They are no load. */
    public static List<Diagnosis> judge(List<Activity> ranksOfOneHost) {
        double foreignCpus = 0;
        double stolenPercent = 0;
        for (Activity rank : ranksOfOneHost) {
            foreignCpus += rank.busyCpus / ranksOfOneHost.size() - rank.ownCpus;
            stolenPercent += 100 * rank.stolenShare / ranksOfOneHost.size();
        }
        // Good readings are worded alike, so that hosts aren't said to differ by noise.
        String idle = "idle";
        String little = "under " + MOST_STOLEN_PERCENT + "%";
        String load = foreignCpus < MOST_FOREIGN_CPUS
                ? idle
                : String.format(Locale.ROOT, "other processes keep %.1f CPUs busy", foreignCpus);
        String stolen = stolenPercent < MOST_STOLEN_PERCENT ? little : Math.round(stolenPercent) + "%";
        boolean known = !ranksOfOneHost.isEmpty();
        return List.of(
                Diagnosis.of(
                        "load",
                        known ? Optional.of(load) : Optional.empty(),
                        idle::equals,
                        "They take a rank's core, its cache or its memory bandwidth, so times are longer and vary.",
                        "Find them with top and wait for them, or ask the batch system for whole nodes (--exclusive)."),
                Diagnosis.of(
                        "stolen time",
                        known ? Optional.of(stolen) : Optional.empty(),
                        little::equals,
                        "The hypervisor stops a rank to run other guests, and its partner waits meanwhile.",
                        "Use dedicated virtual CPUs or bare metal."));
    }
}
