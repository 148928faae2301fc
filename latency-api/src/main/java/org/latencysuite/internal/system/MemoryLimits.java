package org.latencysuite.internal.system;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Names the limits on this process's memory. Neither MPI nor the loader does when it runs into one: they crash, or
 * report something else.
 */
public final class MemoryLimits {
    /** A container has 64 MiB by default, and a host half of its memory. */
    private static final long SCARCE_SHARED_MEMORY = 1 << 30;

    private static final long LEAST_TO_LAUNCH = 120 << 20;

    private MemoryLimits() {}

    /** Returns a sentence for each limit that is set, each after a space, to end a failure's message with. */
    public static String inWords(Path root) {
        return ofProcess(root) + ofControlGroup(root);
    }

    /** Returns those of {@link #inWords} that {@code ulimit} sets. They refuse memory, where a control group kills. */
    public static String ofProcess(Path root) {
        return ulimit(root, "Max address space", "-v") + ulimit(root, "Max data size", "-d");
    }

    /** Returns the one of {@link #inWords} that a container or a batch system sets. */
    public static String ofControlGroup(Path root) {
        long least = controlGroupBytes(root);
        return least == Long.MAX_VALUE
                ? ""
                : " The job's or container's control group limits its memory to " + mebibytes(least)
                        + "; if that is too little, ask for more, as with sbatch --mem or docker run --memory.";
    }

    /**
     * Says so if the control group can't hold a launcher and two ranks. Linux may kill the launcher, without a word.
     */
    public static Optional<String> tooLowToLaunch(Path root) {
        return controlGroupBytes(root) < LEAST_TO_LAUNCH
                ? Optional.of("A launcher and two ranks need more than " + mebibytes(LEAST_TO_LAUNCH) + "."
                        + ofControlGroup(root))
                : Optional.empty();
    }

    /** Returns a sentence after a space if {@code /dev/shm} has less room than this, and otherwise nothing. */
    public static String ofSharedMemory(Path root, long neededBytes) {
        File folder = root.resolve("dev/shm").toFile();
        return folder.getTotalSpace() == 0 || folder.getUsableSpace() >= neededBytes
                ? ""
                : " /dev/shm, where MPI keeps the memory that a host's ranks share, has "
                        + mebibytes(folder.getUsableSpace()) + " free of " + mebibytes(folder.getTotalSpace())
                        + "; if that is too little, clear or enlarge it, as with docker run --shm-size.";
    }

    /** Returns {@link #inWords}, and a sentence on {@code /dev/shm} if it is small or nearly full. */
    public static String thatMayCrashMpi(Path root) {
        return ofSharedMemory(root, SCARCE_SHARED_MEMORY) + inWords(root);
    }

    /** Returns which memory ran out and the remedy, as a clause that can follow a place or a colon. */
    public static String explain(OutOfMemoryError error) {
        String reason = String.valueOf(error.getMessage());
        String limits = inWords(Path.of("/"));
        if (!reason.startsWith("Java heap space") && !reason.startsWith("GC overhead")) {
            return "Java ran out of memory (" + reason + ")." + limits;
        }
        long heap = Runtime.getRuntime().maxMemory();
        return "Java's heap of " + mebibytes(heap) + " is full. Allow more, as with JDK_JAVA_OPTIONS=-Xmx"
                + (Long.highestOneBit(heap) >> 18) + "m in the environment, or with a larger -Xmx where you gave one."
                + limits;
    }

    private static long controlGroupBytes(Path root) {
        long least = Long.MAX_VALUE;
        for (Path group : Cgroups.folders(root, "memory")) {
            for (String file : List.of("memory.limit_in_bytes", "memory.max", "memory.high")) {
                least = Math.min(
                        least, SystemFiles.readNumber(group.resolve(file)).orElse(Long.MAX_VALUE));
            }
        }
        return least;
    }

    private static String ulimit(Path root, String name, String option) {
        for (String line : SystemFiles.lines(root.resolve("proc/self/limits"))) {
            if (line.startsWith(name)) {
                OptionalLong soft =
                        SystemFiles.number(line.substring(name.length()).strip().split(" ", 2)[0]);
                if (soft.isPresent()) {
                    return " Each process's memory is limited by ulimit " + option + " " + soft.getAsLong() / 1024
                            + "; if that is too little, raise it, or run on a compute node.";
                }
            }
        }
        return "";
    }

    private static String mebibytes(long bytes) {
        return bytes < 1 << 20 ? (bytes >> 10) + " KiB" : (bytes >> 20) + " MiB";
    }
}
