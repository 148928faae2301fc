package org.latencysuite.machine;

import static org.latencysuite.internal.system.SystemFiles.CPUS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.Cgroups;
import org.latencysuite.internal.system.CpuList;
import org.latencysuite.internal.system.SystemFiles;

/** The settings that are checked, each with its good value, its effect and its remedy. */
final class TuningChecks {
    static final String BINDING = "core binding";

    private final Path root;

    TuningChecks(Path root) {
        this.root = root;
    }

    List<Diagnosis> all() {
        return List.of(
                governor(),
                turbo(),
                idleStates(),
                powerPolicy(),
                binding(),
                numa(),
                virtualisation(),
                iommu(),
                hugePages(),
                clockSource(),
                lockedMemory(),
                crossMemoryAttach(),
                cpuQuota());
    }

    private Diagnosis governor() {
        return Diagnosis.of(
                "frequency governor",
                ofEveryCpu("cpufreq/scaling_governor"),
                "performance"::equals,
                "The clock speed follows the load, so short messages read slow and vary.",
                "cpupower frequency-set -g performance");
    }

    private Diagnosis turbo() {
        Optional<String> on = read(CPUS + "intel_pstate/no_turbo")
                .map(off -> off.equals("0"))
                .or(() -> read(CPUS + "cpufreq/boost").map("1"::equals))
                .map(boosts -> boosts ? "on" : "off");
        return Diagnosis.of(
                "turbo",
                on,
                "off"::equals,
                "The clock speed depends on heat and on the other cores, so launches differ.",
                "For repeatable numbers write 1 to /" + CPUS + "intel_pstate/no_turbo, or 0 to /" + CPUS
                        + "cpufreq/boost.");
    }

    private Diagnosis idleStates() {
        long deepest = -1;
        for (Path state : SystemFiles.list(root.resolve(CPUS + "cpu0/cpuidle"))) {
            if (!SystemFiles.read(state.resolve("disable")).orElse("0").equals("1")) {
                deepest = Math.max(
                        deepest,
                        SystemFiles.readNumber(state.resolve("latency")).orElse(-1));
            }
        }
        boolean shallow = deepest <= 10;
        return Diagnosis.of(
                "C-states",
                deepest < 0 ? Optional.empty() : Optional.of("wake in up to " + deepest + " us"),
                _ -> shallow,
                "A core that has slept, as while it waits for an interrupt, adds that time to a message.",
                "cpupower idle-set -D 10");
    }

    private Diagnosis powerPolicy() {
        return Diagnosis.of(
                "power policy",
                ofEveryCpu("cpufreq/energy_performance_preference")
                        .or(() -> ofEveryCpu("power/energy_perf_bias")
                                .map(bias -> bias.equals("0") ? "performance" : "bias " + bias)),
                "performance"::equals,
                "The processor trades speed of cores and interconnect for power, so times are longer and vary.",
                "tuned-adm profile latency-performance, or the performance profile in the firmware.");
    }

    private Diagnosis binding() {
        String core = Affinity.of(root).core();
        return Diagnosis.of(
                BINDING,
                core.equals(Affinity.UNKNOWN)
                        ? Optional.empty()
                        : Optional.of(core.equals(Affinity.UNBOUND) ? "unbound" : "bound"),
                "bound"::equals,
                "The system may move a rank away from its cache and memory while it measures.",
                "mpirun --bind-to core, or srun --cpu-bind=cores; latency does this when it launches the ranks.");
    }

    private Diagnosis numa() {
        Optional<String> seen = read("sys/devices/system/node/online").map(nodes -> {
            if (!nodes.contains("-") && !nodes.contains(",")) {
                return "one node";
            }
            boolean balancing =
                    !read("proc/sys/kernel/numa_balancing").orElse("0").equals("0");
            StringBuilder text =
                    new StringBuilder("nodes " + nodes + (balancing ? ", balancing on" : ", balancing off"));
            for (String adapter : RdmaAdapters.remote(root)) {
                text.append(", ").append(adapter).append(" remote");
            }
            return text.toString();
        });
        return Diagnosis.of(
                "NUMA",
                seen,
                text -> !text.contains("balancing on") && !text.contains("remote"),
                "Balancing unmaps pages during a run, and an adapter on another node adds a hop to every message.",
                "sysctl kernel.numa_balancing=0, and bind ranks to the adapter's node.");
    }

    private Diagnosis virtualisation() {
        return Diagnosis.of(
                "virtualisation",
                SystemFiles.field(root.resolve("proc/cpuinfo"), "flags")
                        .map(flags -> flags.contains("hypervisor") ? "guest" : "none"),
                "none"::equals,
                "The host moves and shares virtual CPUs, so launches can differ severalfold.",
                "Measure on bare metal or with pinned virtual CPUs; otherwise compare many launches (--launches).");
    }

    private Diagnosis iommu() {
        Path groups = root.resolve("sys/kernel/iommu_groups");
        Optional<String> seen = Optional.empty();
        if (Files.isDirectory(groups)) {
            List<Path> all = SystemFiles.list(groups);
            seen = all.isEmpty()
                    ? Optional.of("off")
                    : SystemFiles.read(all.getFirst().resolve("type"))
                            .map(type -> type.equals("identity") ? "pass-through" : "translating");
        }
        return Diagnosis.of(
                "IOMMU",
                seen,
                text -> !text.equals("translating"),
                "Every access by a network adapter is translated, which costs latency and bandwidth.",
                "Boot with iommu=pt.");
    }

    private Diagnosis hugePages() {
        return Diagnosis.of(
                "huge pages",
                read("sys/kernel/mm/transparent_hugepage/enabled").map(text -> text.replaceAll(".*\\[(.*)].*", "$1")),
                "always"::equals,
                "Buffers lie in small pages, so large messages pay more for pinning and address translation.",
                "If your application runs with them, write always to /sys/kernel/mm/transparent_hugepage/enabled.");
    }

    private Diagnosis clockSource() {
        return Diagnosis.of(
                "clock source",
                read("sys/devices/system/clocksource/clocksource0/current_clocksource"),
                source -> !List.of("hpet", "acpi_pm", "jiffies", "refined-jiffies", "pit", "xen")
                        .contains(source),
                "Reading the clock takes a microsecond or more, which spoils rounds that are timed one at a time.",
                "Boot with clocksource=tsc.");
    }

    private Diagnosis lockedMemory() {
        String name = "Max locked memory";
        Optional<String> limit = Optional.empty();
        for (String line : SystemFiles.lines(root.resolve("proc/self/limits"))) {
            if (line.startsWith(name)) {
                limit = Optional.of(line.substring(name.length()).strip().split(" ", 2)[0]);
            }
        }
        return Diagnosis.of(
                "locked memory",
                limit,
                text -> text.equals("unlimited") || RdmaAdapters.ports(root).isEmpty(),
                "RDMA can't register large buffers, so MPI fails or falls back to a slower way.",
                "Set memlock to unlimited in /etc/security/limits.conf, and for the batch system's daemon.");
    }

    private Diagnosis crossMemoryAttach() {
        Optional<String> seen = read("proc/sys/kernel/yama/ptrace_scope")
                .map(scope -> scope.equals("0") ? "allowed" : "restricted (ptrace_scope " + scope + ")")
                .or(() -> read("proc/self/limits").map(_ -> "allowed"));
        return Diagnosis.of(
                "cross-memory attach",
                seen,
                "allowed"::equals,
                "MPI may have to copy large messages within a host twice, which costs up to half the bandwidth.",
                "sysctl kernel.yama.ptrace_scope=0");
    }

    private Diagnosis cpuQuota() {
        List<Path> groups = Cgroups.folders(root, "cpu");
        double cpus = Double.POSITIVE_INFINITY;
        for (Path group : groups) {
            // Version 2 has the quota and its period in one file. No quota is "max" there, and -1 in version 1.
            String[] both =
                    SystemFiles.read(group.resolve("cpu.max")).orElse("max").split(" ", 2);
            long quota = SystemFiles.readNumber(group.resolve("cpu.cfs_quota_us"))
                    .orElse(SystemFiles.number(both[0]).orElse(-1));
            long period = SystemFiles.readNumber(group.resolve("cpu.cfs_period_us"))
                    .orElse(SystemFiles.number(both[both.length - 1]).orElse(-1));
            if (quota > 0 && period > 0) {
                cpus = Math.min(cpus, (double) quota / period);
            }
        }
        boolean limited = Double.isFinite(cpus);
        boolean harmless = !limited
                || cpus >= CpuList.parse(read(CPUS + "online").orElse("0")).cardinality();
        return Diagnosis.of(
                "CPU quota",
                groups.isEmpty()
                        ? Optional.empty()
                        : Optional.of(limited ? Math.round(100 * cpus) / 100.0 + " CPUs" : "none"),
                _ -> harmless,
                "Waiting ranks poll. Once they have used up the quota, all are stopped for the rest of its period.",
                "Limit the container by a set of CPUs instead, as docker run --cpuset-cpus does.");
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
}
