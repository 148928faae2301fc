package org.latencysuite.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.latencysuite.internal.system.CpuList;
import org.latencysuite.internal.system.SystemFiles;

/** The cores that this process may use. */
final class Cores {
    private Cores() {}

    /** Returns the first CPU of each core; nothing where the system doesn't say, as outside Linux. */
    static List<Integer> firstCpus() {
        BitSet allowed = SystemFiles.field(Path.of("/proc/self/status"), "Cpus_allowed_list")
                .map(CpuList::parse)
                .orElse(new BitSet());
        List<Integer> cpus = new ArrayList<>();
        for (int cpu = allowed.nextSetBit(0); cpu >= 0; cpu = allowed.nextSetBit(cpu + 1)) {
            Optional<String> siblings =
                    SystemFiles.read(Path.of("/sys/devices/system/cpu/cpu" + cpu, "topology/thread_siblings_list"));
            if (siblings.isPresent()) {
                cpus.add(cpu);
                allowed.andNot(CpuList.parse(siblings.get()));
            }
        }
        return cpus;
    }

    static int count() {
        int known = firstCpus().size();
        return known > 0 ? known : Runtime.getRuntime().availableProcessors();
    }
}
