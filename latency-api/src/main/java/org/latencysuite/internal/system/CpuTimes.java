package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.Optional;

/**
 * How the host's CPUs have spent their time, in the kernel's ticks, summed over all of them.
 *
 * @param cpus how many CPUs there are
 * @param busy running any process, or an interrupt
 * @param idle with nothing to run
 * @param stolen with something to run, while the hypervisor ran another guest
 * @param ofThisProcess the part of {@code busy} that went to this process
 */
public record CpuTimes(int cpus, long busy, long idle, long stolen, long ofThisProcess) {
    /** Reads the times since the host started. */
    public static Optional<CpuTimes> read(Path root) {
        String[] host = {};
        int cpus = 0;
        for (String line : SystemFiles.lines(root.resolve("proc/stat"))) {
            if (line.startsWith("cpu ")) {
                host = line.split(" +", -1);
            } else if (line.startsWith("cpu")) {
                cpus++;
            }
        }
        // The process's name comes before these, in brackets, and may hold spaces and brackets itself.
        String stat = SystemFiles.read(root.resolve("proc/self/stat")).orElse("");
        String[] process = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        if (cpus == 0 || host.length < 9 || process.length < 13) {
            return Optional.empty();
        }
        // The host's columns are user, nice, system, idle, iowait, irq, softirq and steal; see proc(5).
        return Optional.of(
                new CpuTimes(cpus, sum(host, 1, 2, 3, 6, 7), sum(host, 4, 5), sum(host, 8), sum(process, 11, 12)));
    }

    public CpuTimes since(CpuTimes earlier) {
        return new CpuTimes(
                cpus,
                busy - earlier.busy,
                idle - earlier.idle,
                stolen - earlier.stolen,
                ofThisProcess - earlier.ofThisProcess);
    }

    private static long sum(String[] fields, int... columns) {
        long sum = 0;
        for (int column : columns) {
            sum += Long.parseLong(fields[column]);
        }
        return sum;
    }
}
