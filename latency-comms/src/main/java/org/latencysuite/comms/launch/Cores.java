package org.latencysuite.comms.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cores that this process may use. */
final class Cores {
    private Cores() {}

    /** Returns one CPU of each; nothing where the system doesn't say, as outside Linux. */
    static List<Integer> cpus() {
        try {
            Map<String, Integer> byCore = new LinkedHashMap<>();
            for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
                if (line.startsWith("Cpus_allowed_list:")) {
                    for (String range :
                            line.substring(line.indexOf(':') + 1).strip().split(",", -1)) {
                        String[] ends = range.split("-", -1);
                        for (int cpu = Integer.parseInt(ends[0]);
                                cpu <= Integer.parseInt(ends[ends.length - 1]);
                                cpu++) {
                            Path siblings =
                                    Path.of("/sys/devices/system/cpu/cpu" + cpu, "topology/thread_siblings_list");
                            if (Files.exists(siblings)) {
                                byCore.putIfAbsent(Files.readString(siblings), cpu);
                            }
                        }
                    }
                }
            }
            return List.copyOf(byCore.values());
        } catch (IOException e) {
            return List.of();
        }
    }

    static int count() {
        int known = cpus().size();
        return known > 0 ? known : Runtime.getRuntime().availableProcessors();
    }
}
