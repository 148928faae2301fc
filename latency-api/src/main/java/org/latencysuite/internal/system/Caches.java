package org.latencysuite.internal.system;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** The processor's caches. */
public final class Caches {
    private Caches() {}

    /** Returns the size of the host's largest cache. Its cores may be of several kinds, so it looks at every one. */
    public static OptionalLong largestBytes(Path root) {
        long largest = 0;
        for (Path cpu : SystemFiles.list(root.resolve(SystemFiles.CPUS))) {
            for (Path cache : SystemFiles.list(cpu.resolve("cache"))) {
                // Linux always gives it in kibibytes.
                String kibibytes =
                        SystemFiles.read(cache.resolve("size")).orElse("").replace("K", "");
                largest = Math.max(largest, 1024 * SystemFiles.number(kibibytes).orElse(0));
            }
        }
        return largest == 0 ? OptionalLong.empty() : OptionalLong.of(largest);
    }

    /** Returns the folder that describes the last cache before memory, given that of a CPU. */
    public static Optional<Path> lastLevel(Path cpu) {
        Optional<Path> last = Optional.empty();
        long highest = 0;
        for (Path cache : SystemFiles.list(cpu.resolve("cache"))) {
            long level = SystemFiles.readNumber(cache.resolve("level")).orElse(0);
            if (level > highest) {
                highest = level;
                last = Optional.of(cache);
            }
        }
        return last;
    }
}
