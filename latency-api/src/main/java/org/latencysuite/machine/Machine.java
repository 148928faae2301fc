package org.latencysuite.machine;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.SystemFiles;

/** Inspects a Linux machine through the {@code sys} and {@code proc} folders under a root, which is normally "/". */
public final class Machine {
    private static final String CPUS = "sys/devices/system/cpu/";

    private final Path root;

    private Machine(Path root) {
        this.root = root;
    }

    /**
     * Returns one finding for each topic, always in the same order. Those on placement are about the calling thread.
     */
    public static List<Finding> inspect(Path root) {
        Machine machine = new Machine(root);
        return List.of(
                machine.governor(),
                machine.turbo(),
                machine.idleStates(),
                machine.powerPolicy(),
                machine.binding(),
                machine.numa(),
                machine.virtualisation(),
                machine.iommu(),
                machine.hugePages(),
                machine.clockSource(),
                machine.lockedMemory(),
                machine.crossMemoryAttach());
    }

    /**
     * Returns what a result records of a machine: {@code cpu}, {@code tuning}, and {@code rdma} if it has such ports.
     */
    public static Map<String, String> summary(Path root) {
        StringJoiner tuning = new StringJoiner("; ");
        for (Finding finding : inspect(root)) {
            if (!finding.topic().equals("core binding")) { // A result has the CPUs themselves.
                tuning.add(finding.topic() + " " + finding.seen());
            }
        }
        Map<String, String> summary = new TreeMap<>();
        summary.put("tuning", tuning.toString());
        summary.put(
                "cpu",
                SystemFiles.field(root.resolve("proc/cpuinfo"), "model name").orElse("unknown"));
        List<String> ports = new Machine(root).rdmaPorts();
        if (!ports.isEmpty()) {
            summary.put("rdma", String.join("; ", ports));
        }
        return summary;
    }

    /** Looks a host name up, which can take seconds where name resolution is broken. */
    public static Finding hostName(String name) {
        long start = System.nanoTime();
        String seen;
        try {
            seen = InetAddress.getByName(name).isLoopbackAddress() ? "resolves to loopback" : "resolves";
        } catch (UnknownHostException e) {
            seen = "does not resolve";
        }
        boolean slow = System.nanoTime() - start > Duration.ofSeconds(1).toNanos();
        return Finding.of(
                "host name",
                Optional.of(slow ? seen + ", slowly" : seen),
                "resolves"::equals,
                "Start-up can stall, and other hosts may be told an address that they can't reach. Times are unaffected.",
                "Give the name this host's network address in /etc/hosts or DNS.");
    }

    private Finding governor() {
        return Finding.of(
                "frequency governor",
                ofEveryCpu("cpufreq/scaling_governor"),
                "performance"::equals,
                "The clock speed follows the load, so short messages read slow and vary.",
                "cpupower frequency-set -g performance");
    }

    private Finding turbo() {
        Optional<String> on = read(CPUS + "intel_pstate/no_turbo")
                .map(off -> off.equals("0"))
                .or(() -> read(CPUS + "cpufreq/boost").map("1"::equals))
                .map(boosts -> boosts ? "on" : "off");
        return Finding.of(
                "turbo",
                on,
                "off"::equals,
                "The clock speed depends on heat and on the other cores, so launches differ.",
                "For repeatable numbers write 1 to /" + CPUS + "intel_pstate/no_turbo, or 0 to /" + CPUS
                        + "cpufreq/boost.");
    }

    private Finding idleStates() {
        long deepest = -1;
        for (Path state : SystemFiles.list(root.resolve(CPUS + "cpu0/cpuidle"))) {
            if (!SystemFiles.read(state.resolve("disable")).orElse("0").equals("1")) {
                deepest = Math.max(
                        deepest,
                        number(SystemFiles.read(state.resolve("latency"))).orElse(-1L));
            }
        }
        boolean shallow = deepest <= 10;
        return Finding.of(
                "C-states",
                deepest < 0 ? Optional.empty() : Optional.of("wake in up to " + deepest + " us"),
                _ -> shallow,
                "A core that has slept, as while it waits for an interrupt, adds that time to a message.",
                "cpupower idle-set -D 10");
    }

    private Finding powerPolicy() {
        return Finding.of(
                "power policy",
                ofEveryCpu("cpufreq/energy_performance_preference")
                        .or(() -> ofEveryCpu("power/energy_perf_bias")
                                .map(bias -> bias.equals("0") ? "performance" : "bias " + bias)),
                "performance"::equals,
                "The processor trades speed of cores and interconnect for power, so times are longer and vary.",
                "tuned-adm profile latency-performance, or the performance profile in the firmware.");
    }

    private Finding binding() {
        String core = Affinity.of(root).core();
        return Finding.of(
                "core binding",
                core.equals(Affinity.UNKNOWN)
                        ? Optional.empty()
                        : Optional.of(core.equals(Affinity.UNBOUND) ? "unbound" : "bound"),
                "bound"::equals,
                "The system may move a rank away from its cache and memory while it measures.",
                "mpirun --bind-to core, or srun --cpu-bind=cores; latency does this when it launches the ranks.");
    }

    private Finding numa() {
        Optional<String> seen = read("sys/devices/system/node/online").map(nodes -> {
            if (!nodes.contains("-") && !nodes.contains(",")) {
                return "one node";
            }
            boolean balancing =
                    !read("proc/sys/kernel/numa_balancing").orElse("0").equals("0");
            return "nodes " + nodes + (balancing ? ", balancing on" : ", balancing off") + remoteAdapters();
        });
        return Finding.of(
                "NUMA",
                seen,
                text -> !text.contains("balancing on") && !text.contains("remote"),
                "Balancing unmaps pages during a run, and an adapter on another node adds a hop to every message.",
                "sysctl kernel.numa_balancing=0, and bind ranks to the adapter's node.");
    }

    private String remoteAdapters() {
        String cpu = "cpu" + Affinity.of(root).cpus().split("[-,]", 2)[0];
        StringBuilder remote = new StringBuilder();
        for (Path adapter : SystemFiles.list(root.resolve("sys/class/infiniband"))) {
            long node = number(SystemFiles.read(adapter.resolve("device/numa_node")))
                    .orElse(-1L);
            if (node >= 0
                    && !Files.exists(
                            root.resolve("sys/devices/system/node/node" + node).resolve(cpu))) {
                remote.append(", ").append(adapter.getFileName()).append(" remote");
            }
        }
        return remote.toString();
    }

    private Finding virtualisation() {
        return Finding.of(
                "virtualisation",
                SystemFiles.field(root.resolve("proc/cpuinfo"), "flags")
                        .map(flags -> flags.contains("hypervisor") ? "guest" : "none"),
                "none"::equals,
                "The host moves and shares virtual CPUs, so launches can differ severalfold.",
                "Measure on bare metal or with pinned virtual CPUs; otherwise compare many launches (--launches).");
    }

    private Finding iommu() {
        Path groups = root.resolve("sys/kernel/iommu_groups");
        Optional<String> seen = Optional.empty();
        if (Files.isDirectory(groups)) {
            List<Path> all = SystemFiles.list(groups);
            seen = all.isEmpty()
                    ? Optional.of("off")
                    : SystemFiles.read(all.getFirst().resolve("type"))
                            .map(type -> type.equals("identity") ? "pass-through" : "translating");
        }
        return Finding.of(
                "IOMMU",
                seen,
                text -> !text.equals("translating"),
                "Every access by a network adapter is translated, which costs latency and bandwidth.",
                "Boot with iommu=pt.");
    }

    private Finding hugePages() {
        return Finding.of(
                "huge pages",
                read("sys/kernel/mm/transparent_hugepage/enabled").map(text -> text.replaceAll(".*\\[(.*)].*", "$1")),
                "always"::equals,
                "Buffers lie in small pages, so large messages pay more for pinning and address translation.",
                "If your application runs with them, write always to /sys/kernel/mm/transparent_hugepage/enabled.");
    }

    private Finding clockSource() {
        return Finding.of(
                "clock source",
                read("sys/devices/system/clocksource/clocksource0/current_clocksource"),
                source -> !List.of("hpet", "acpi_pm", "jiffies", "refined-jiffies", "pit", "xen")
                        .contains(source),
                "Reading the clock takes a microsecond or more, which spoils rounds that are timed one at a time.",
                "Boot with clocksource=tsc.");
    }

    private Finding lockedMemory() {
        String name = "Max locked memory";
        Optional<String> limit = Optional.empty();
        for (String line : read("proc/self/limits").orElse("").split("\n", -1)) {
            if (line.startsWith(name)) {
                limit = Optional.of(line.substring(name.length()).strip().split(" ", 2)[0]);
            }
        }
        return Finding.of(
                "locked memory",
                limit,
                text -> text.equals("unlimited") || rdmaPorts().isEmpty(),
                "RDMA can't register large buffers, so MPI fails or falls back to a slower way.",
                "Set memlock to unlimited in /etc/security/limits.conf, and for the batch system's daemon.");
    }

    private Finding crossMemoryAttach() {
        Optional<String> seen = read("proc/sys/kernel/yama/ptrace_scope")
                .map(scope -> scope.equals("0") ? "allowed" : "restricted (ptrace_scope " + scope + ")")
                .or(() -> read("proc/self/limits").map(_ -> "allowed"));
        return Finding.of(
                "cross-memory attach",
                seen,
                "allowed"::equals,
                "MPI may have to copy large messages within a host twice, which costs up to half the bandwidth.",
                "sysctl kernel.yama.ptrace_scope=0");
    }

    private List<String> rdmaPorts() {
        List<String> ports = new ArrayList<>();
        for (Path adapter : SystemFiles.list(root.resolve("sys/class/infiniband"))) {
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

    /** Returns the different values that the CPUs have, with commas between them. */
    private Optional<String> ofEveryCpu(String file) {
        Set<String> values = new TreeSet<>();
        for (Path cpu : SystemFiles.list(root.resolve(CPUS))) {
            SystemFiles.read(cpu.resolve(file)).ifPresent(values::add);
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(String.join(",", values));
    }

    private Optional<String> read(String file) {
        return SystemFiles.read(root.resolve(file));
    }

    private static Optional<Long> number(Optional<String> text) {
        return text.filter(digits -> digits.matches("-?\\d{1,18}")).map(Long::valueOf);
    }
}
