package org.latencysuite.machine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.SystemFiles;

/** A machine's InfiniBand, RoCE and Omni-Path adapters. */
final class RdmaAdapters {
    private static final String FOLDER = "sys/class/infiniband";

    private RdmaAdapters() {}

    /** Returns each port's name, state, rate and firmware. */
    static List<String> ports(Path root) {
        List<String> ports = new ArrayList<>();
        for (Path adapter : SystemFiles.list(root.resolve(FOLDER))) {
            for (Path port : SystemFiles.list(adapter.resolve("ports"))) {
                ports.add(adapter.getFileName() + ":" + port.getFileName() + " "
                        + SystemFiles.read(port.resolve("state"))
                                .orElse("unknown")
                                .replaceFirst("^\\d+: ", "") + ", "
                        + SystemFiles.read(port.resolve("rate")).orElse("unknown") + ", firmware "
                        + SystemFiles.read(adapter.resolve("fw_ver")).orElse("unknown"));
            }
        }
        return ports;
    }

    /** Returns the names of those on another NUMA node than the calling thread. */
    static List<String> remote(Path root) {
        Path cpu = Affinity.of(root).firstCpuFolder(root).getFileName();
        List<String> remote = new ArrayList<>();
        for (Path adapter : SystemFiles.list(root.resolve(FOLDER))) {
            long node =
                    SystemFiles.readNumber(adapter.resolve("device/numa_node")).orElse(-1);
            if (node >= 0
                    && !Files.exists(
                            root.resolve("sys/devices/system/node/node" + node).resolve(cpu))) {
                remote.add(adapter.getFileName().toString());
            }
        }
        return remote;
    }
}
