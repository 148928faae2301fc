package org.latencysuite.internal.host;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.Caches;
import org.latencysuite.internal.system.SystemFiles;

/**
 * Where a rank's core lies. Each part is one word, which is {@code unknown} where the system doesn't tell.
 *
 * @param machine the running kernel's boot id, which containers with host names of their own have in common
 * @param core as in {@link Affinity#core}
 * @param cacheLevel the level of the core's last cache
 * @param cacheCpus the CPUs that share that cache
 * @param socket the processor's number
 * @param node the NUMA node's name
 */
public record CoreLocation(
        String machine, String core, String cacheLevel, String cacheCpus, String socket, String node) {
    private static final String UNKNOWN = Affinity.UNKNOWN;

    /** Reads that of the calling thread from the {@code proc} and {@code sys} folders under {@code root}. */
    public static CoreLocation of(Path root) {
        String machine = word(root.resolve("proc/sys/kernel/random/boot_id"));
        Affinity affinity = Affinity.of(root);
        if (!affinity.isBound()) {
            return new CoreLocation(machine, affinity.core(), UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);
        }
        Path cpu = affinity.firstCpuFolder(root);
        Path cache = Caches.lastLevel(cpu).orElse(cpu.resolve("cache"));
        String node = UNKNOWN;
        for (Path entry : SystemFiles.list(cpu)) {
            if (entry.getFileName().toString().startsWith("node")) {
                node = entry.getFileName().toString();
            }
        }
        return new CoreLocation(
                machine,
                affinity.core(),
                word(cache.resolve("level")),
                word(cache.resolve("shared_cpu_list")),
                word(cpu.resolve("topology/physical_package_id")),
                node);
    }

    /** Reads what {@link #toText} gave. */
    public static CoreLocation parse(String text) {
        String[] words = text.split(" ", -1);
        return new CoreLocation(words[0], words[1], words[2], words[3], words[4], words[5]);
    }

    /** Returns it as text to send to another rank. It identifies the machine, so results don't store it. */
    public String toText() {
        return String.join(" ", machine, core, cacheLevel, cacheCpus, socket, node);
    }

    /** Returns false only if the two are known to be on separate machines. */
    public boolean mayShareMemoryWith(CoreLocation other) {
        return !differ(machine, other.machine);
    }

    /**
     * Returns how near the two cores are: {@code same core}, {@code shared L3} (or the level that is the last),
     * {@code same socket}, {@code across NUMA nodes} of one socket, {@code across sockets}, {@code separate hosts},
     * {@code unbound} or {@code unknown}.
     */
    public String distanceTo(CoreLocation other) {
        if (differ(machine, other.machine)) {
            return "separate hosts";
        }
        if (eitherUnbound(other)) {
            return Affinity.UNBOUND;
        }
        if (!agree(machine, other.machine)) {
            return UNKNOWN;
        }
        if (agree(core, other.core)) {
            return "same core";
        }
        if (differ(socket, other.socket)) {
            return "across sockets";
        }
        if (differ(node, other.node)) {
            return "across NUMA nodes";
        }
        if (agree(cacheCpus, other.cacheCpus)) {
            return "shared L" + cacheLevel;
        }
        return agree(socket, other.socket) ? "same socket" : UNKNOWN;
    }

    /** Warns if a rank has no core of its own. */
    public List<String> warnings(CoreLocation other) {
        if (eitherUnbound(other)) {
            return List.of("A rank is not bound to a core, so the system may move it while it measures."
                    + " Bind the ranks, as mpirun --bind-to core does.");
        }
        if (agree(machine, other.machine) && agree(core, other.core)) {
            return List.of("Both ranks are on one core (CPU " + core + "), so the times are those of sharing it."
                    + " Give each its own.");
        }
        return List.of();
    }

    private boolean eitherUnbound(CoreLocation other) {
        return core.equals(Affinity.UNBOUND) || other.core.equals(Affinity.UNBOUND);
    }

    private static boolean agree(String a, String b) {
        return a.equals(b) && !a.equals(UNKNOWN);
    }

    private static boolean differ(String a, String b) {
        return !a.equals(b) && !a.equals(UNKNOWN) && !b.equals(UNKNOWN);
    }

    private static String word(Path file) {
        return SystemFiles.read(file).orElse(UNKNOWN);
    }
}
