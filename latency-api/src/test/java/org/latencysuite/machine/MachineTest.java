package org.latencysuite.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.system.FakeRoot;

class MachineTest {
    private static final String CPU = "sys/devices/system/cpu/";

    /** A file, what a tuned machine has in it, and what an untuned one has. */
    private static final String[][] FILES = {
        {CPU + "cpu0/cpufreq/scaling_governor", "performance", "performance"},
        {CPU + "cpu1/cpufreq/scaling_governor", "performance", "powersave"},
        {CPU + "intel_pstate/no_turbo", "1", "0"},
        {CPU + "cpu0/cpuidle/state0/latency", "2", "2"},
        {CPU + "cpu0/cpuidle/state1/latency", "133", "133"},
        {CPU + "cpu0/cpuidle/state1/disable", "1", "0"},
        {CPU + "cpu0/power/energy_perf_bias", "0", "6"},
        {CPU + "cpu0/topology/thread_siblings_list", "0,8", "0,8"},
        {"proc/thread-self/status", "Cpus_allowed_list:\t0,8", "Cpus_allowed_list:\t0-15"},
        {"sys/devices/system/node/online", "0-1", "0-1"},
        {"sys/devices/system/node/node0/cpu0", "", ""},
        {"proc/sys/kernel/numa_balancing", "0", "1"},
        {"proc/cpuinfo", "model name\t: Some CPU\nflags\t: fpu", "flags\t: fpu hypervisor"},
        {"sys/kernel/iommu_groups/0/type", "identity", "DMA-FQ"},
        {"sys/kernel/mm/transparent_hugepage/enabled", "[always] madvise never", "always madvise [never]"},
        {"sys/devices/system/clocksource/clocksource0/current_clocksource", "tsc", "hpet"},
        {
            "proc/self/limits",
            "Max locked memory   unlimited   unlimited   bytes",
            "Max locked memory   65536   65536   bytes"
        },
        {"proc/sys/kernel/yama/ptrace_scope", "0", "2"},
        {"proc/self/cgroup", "0::/job", "1:cpu,cpuacct:/job"},
        {
            "proc/self/mountinfo",
            "1 0 0:1 / /cg rw - cgroup2 cgroup2 rw",
            "1 0 0:1 / /cg rw - cgroup cgroup rw,cpu,cpuacct"
        },
        {"cg/job/cpu.max", "1600000 100000", ""},
        {"cg/cpu.cfs_quota_us", "", "150000"},
        {"cg/cpu.cfs_period_us", "", "100000"},
        {CPU + "online", "0-15", "0-15"},
        {"sys/class/infiniband/mlx5_0/device/numa_node", "0", "1"},
        {"sys/class/infiniband/mlx5_0/fw_ver", "20.39.1002", "1"},
        {"sys/class/infiniband/mlx5_0/ports/1/rate", "200 Gb/sec (4X HDR)", "1"},
        {"sys/class/infiniband/mlx5_0/ports/1/state", "4: ACTIVE", "1: DOWN"},
    };

    @TempDir
    Path root;

    private void make(int column) throws IOException {
        for (String[] file : FILES) {
            FakeRoot.write(root, file[0], file[column]);
        }
    }

    @Test
    void aTunedMachineHasNoWarning() throws IOException {
        make(1);
        assertThat(Machine.inspect(root)).hasSize(13).allMatch(finding -> finding.verdict() == Diagnosis.Verdict.OK);
        assertThat(Machine.summary(root))
                .hasEntrySatisfying(
                        "tuning",
                        text -> assertThat(text).contains("CPU quota 16.0 CPUs").doesNotContain("load", "stolen"))
                .containsEntry("cpu", "Some CPU")
                .containsEntry("rdma", "mlx5_0:1 ACTIVE, 200 Gb/sec (4X HDR), firmware 20.39.1002");
    }

    @Test
    void anUntunedMachineIsToldWhatWasSeenWithEffectAndRemedy() throws IOException {
        make(2);
        assertThat(Machine.inspect(root))
                .allMatch(finding -> finding.verdict() == Diagnosis.Verdict.WARNING
                        && !finding.effect().isEmpty()
                        && !finding.remedy().isEmpty())
                .extracting(Diagnosis::seen)
                .containsExactly(
                        "performance,powersave",
                        "on",
                        "wake in up to 133 us",
                        "bias 6",
                        "unbound",
                        "nodes 0-1, balancing on, mlx5_0 remote",
                        "guest",
                        "translating",
                        "never",
                        "hpet",
                        "65536",
                        "restricted (ptrace_scope 2)",
                        "1.5 CPUs");
    }

    @Test
    void whatCannotBeReadIsUnknown() {
        assertThat(Machine.inspect(root))
                .allMatch(finding -> finding.verdict() == Diagnosis.Verdict.UNKNOWN
                        && finding.seen().equals("unknown"));
    }

    @Test
    void aHostNameOnLoopbackIsWarnedOf() {
        assertThat(Machine.hostName("localhost").verdict()).isEqualTo(Diagnosis.Verdict.WARNING);
    }
}
