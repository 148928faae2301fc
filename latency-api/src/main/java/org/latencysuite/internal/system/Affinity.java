package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.BitSet;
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
                        root.resolve(SystemFiles.CPUS + "cpu" + lowest + "/topology/thread_siblings_list"))
                .orElse(Integer.toString(lowest));
        elsewhere.andNot(CpuList.parse(core));
        return new Affinity(allowed.get(), elsewhere.isEmpty() ? core : UNBOUND);
    }

    /** Returns whether it is known to be bound to one core. */
    public boolean isBound() {
        return !core.equals(UNKNOWN) && !core.equals(UNBOUND);
    }

    /** Returns the folder that describes the first of its CPUs. */
    public Path firstCpuFolder(Path root) {
        return root.resolve(SystemFiles.CPUS + "cpu"
                + (cpus.equals(UNKNOWN) ? 0 : CpuList.parse(cpus).nextSetBit(0)));
    }
}
