package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Where the calling thread may run.
 *
 * @param cpus its CPUs as Linux lists them, or {@link #UNKNOWN}
 * @param core all the CPUs of the one core it is bound to, or {@link #UNBOUND}, or {@link #UNKNOWN}
 */
public record Affinity(String cpus, String core) {
    public static final String UNKNOWN = "unknown";
    public static final String UNBOUND = "unbound";

    /** Reads it from the {@code proc} and {@code sys} folders under {@code root}. */
    public static Affinity of(Path root) {
        Optional<String> allowed = SystemFiles.field(root.resolve("proc/thread-self/status"), "Cpus_allowed_list");
        if (allowed.isEmpty()) {
            return new Affinity(UNKNOWN, UNKNOWN);
        }
        BitSet elsewhere = CpuList.parse(allowed.get());
        int lowest = elsewhere.nextSetBit(0);
        String core = SystemFiles.read(
                        root.resolve("sys/devices/system/cpu/cpu" + lowest + "/topology/thread_siblings_list"))
                .orElse(Integer.toString(lowest));
        elsewhere.andNot(CpuList.parse(core));
        return new Affinity(allowed.get(), elsewhere.isEmpty() ? core : UNBOUND);
    }

    public static List<String> warnings(String firstCore, String secondCore, boolean sameHost) {
        if (firstCore.equals(UNBOUND) || secondCore.equals(UNBOUND)) {
            return List.of("A rank is not bound to a core, so the system may move it while it measures."
                    + " Bind the ranks, as mpirun --bind-to core does.");
        }
        if (sameHost && firstCore.equals(secondCore) && !firstCore.equals(UNKNOWN)) {
            return List.of("Both ranks are on one core (CPU " + firstCore + "), so the times are those of sharing it."
                    + " Give each its own.");
        }
        return List.of();
    }
}
