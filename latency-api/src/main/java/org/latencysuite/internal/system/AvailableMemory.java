package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** How much more memory this process can touch before Linux swaps, throttles or kills it. */
public final class AvailableMemory {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private AvailableMemory() {}

    /**
     * Returns the least of what the host has available and what each of the process's control groups has left. Other
     * ranks on the host draw on the same memory.
     */
    public static OptionalLong bytes(Path root) {
        String field =
                SystemFiles.field(root.resolve("proc/meminfo"), "MemAvailable").orElse("");
        OptionalLong kibibytes = SystemFiles.number(field.replace("kB", "").strip());
        long least = kibibytes.isPresent() ? 1024 * kibibytes.getAsLong() : UNLIMITED;
        for (Path group : Cgroups.folders(root, "memory")) {
            least = Math.min(least, left(group, "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"));
            least = Math.min(least, left(group, "memory.max", "memory.current", ""));
            least = Math.min(least, left(group, "memory.high", "memory.current", ""));
        }
        return least == UNLIMITED ? OptionalLong.empty() : OptionalLong.of(least);
    }

    /** Says so if buffers of this size won't fit. Linux would grant them, and kill the process that writes there. */
    public static Optional<String> shortage(Path root, double neededBytes) {
        long available = bytes(root).orElse(UNLIMITED);
        return neededBytes <= (double) available
                ? Optional.empty()
                : Optional.of("this host has " + available + " bytes of memory available, and the buffers need "
                        + (long) neededBytes + ". Take smaller sizes." + MemoryLimits.ofControlGroup(root));
    }

    private static long left(Path group, String limitFile, String usageFile, String statisticPrefix) {
        // No limit is "max" in version 2, and in version 1 a number too long to be read as one.
        OptionalLong limit = SystemFiles.readNumber(group.resolve(limitFile));
        if (limit.isEmpty()) {
            return UNLIMITED;
        }
        long used = SystemFiles.readNumber(group.resolve(usageFile)).orElse(0);
        // The usage counts cached files, which the kernel drops when it needs the room.
        List<String> cachedFiles = List.of(statisticPrefix + "active_file", statisticPrefix + "inactive_file");
        for (String line : SystemFiles.lines(group.resolve("memory.stat"))) {
            String[] words = line.split(" ", 2);
            if (cachedFiles.contains(words[0])) {
                used -= SystemFiles.number(words[1]).orElse(0);
            }
        }
        return Math.max(0, limit.getAsLong() - Math.max(0, used));
    }
}
