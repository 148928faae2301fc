package org.latencysuite.machine;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.latencysuite.internal.system.SystemFiles;

/** Inspects a Linux machine through the {@code sys} and {@code proc} folders under a root, which is normally "/". */
public final class Machine {
    private Machine() {}

    /**
     * Returns one finding for each topic, always in the same order. Those on placement are about the calling thread.
     */
    public static List<Diagnosis> inspect(Path root) {
        return new TuningChecks(root).all();
    }

    /**
     * Returns what a result records of a machine: {@code cpu}, {@code tuning}, and {@code rdma} if it has such ports.
     */
    public static Map<String, String> summary(Path root) {
        StringJoiner tuning = new StringJoiner("; ");
        for (Diagnosis finding : inspect(root)) {
            if (!finding.topic().equals(TuningChecks.BINDING)) { // A result has the CPUs themselves.
                tuning.add(finding.topic() + " " + finding.seen());
            }
        }
        Map<String, String> summary = new TreeMap<>();
        summary.put("tuning", tuning.toString());
        summary.put(
                "cpu",
                SystemFiles.field(root.resolve("proc/cpuinfo"), "model name").orElse("unknown"));
        List<String> ports = RdmaAdapters.ports(root);
        if (!ports.isEmpty()) {
            summary.put("rdma", String.join("; ", ports));
        }
        return summary;
    }

    /** Looks a host name up, which can take seconds where name resolution is broken. */
    public static Diagnosis hostName(String name) {
        long start = System.nanoTime();
        String seen;
        try {
            seen = InetAddress.getByName(name).isLoopbackAddress() ? "resolves to loopback" : "resolves";
        } catch (UnknownHostException e) {
            seen = "does not resolve";
        }
        boolean slow = System.nanoTime() - start > Duration.ofSeconds(1).toNanos();
        return Diagnosis.of(
                "host name",
                Optional.of(slow ? seen + ", slowly" : seen),
                "resolves"::equals,
                "Start-up can stall, and other hosts may be told an address that they can't reach. Times are unaffected.",
                "Give the name this host's network address in /etc/hosts or DNS.");
    }
}
