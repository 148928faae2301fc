package org.latencysuite.internal.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.latencysuite.internal.system.SystemFiles.CPUS;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemorySizesTest {
    @TempDir
    Path root;

    @Test
    void whatCannotBeReadIsUnknown() {
        assertThat(AvailableMemory.bytes(root)).isEmpty();
        assertThat(Caches.largestBytes(root)).isEmpty();
    }

    @Test
    void theLargestCacheMayBelongToAnyCore() throws IOException {
        FakeRoot.write(root, CPUS + "cpu0/cache/index3/size", "32768K", CPUS + "cpu8/cache/index3/size", "98304K");
        assertThat(Caches.largestBytes(root)).hasValue(96 << 20);
    }

    @Test
    void aVersion2LimitAboveTheProcessHoldsAndCachedFilesAreFree() throws IOException {
        FakeRoot.write(
                root,
                "proc/meminfo",
                "MemAvailable:   1000 kB",
                "proc/self/cgroup",
                "0::/job/step",
                "proc/self/mountinfo",
                "30 20 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw",
                "sys/fs/cgroup/job/step/memory.max",
                "max");
        assertThat(AvailableMemory.bytes(root)).hasValue(1_024_000);
        FakeRoot.write(
                root,
                "sys/fs/cgroup/job/memory.max",
                "9000",
                "sys/fs/cgroup/job/memory.current",
                "5000",
                "sys/fs/cgroup/job/memory.stat",
                "anon 3700\nactive_file 1000\ninactive_file 300");
        assertThat(AvailableMemory.bytes(root)).hasValue(5300);
        FakeRoot.write(root, "sys/fs/cgroup/job/memory.high", "3000");
        assertThat(AvailableMemory.bytes(root)).hasValue(0);
    }

    @Test
    void aVersion1LimitHoldsInAContainerThatSeesOnlyItsOwnGroup() throws IOException {
        FakeRoot.write(
                root,
                "proc/meminfo",
                "MemAvailable:   1000 kB",
                "proc/self/cgroup",
                "4:memory:/docker/abc\n1:cpu,cpuacct:/docker/abc\n0::/",
                "proc/self/mountinfo",
                """
                37 36 0:33 /docker/abc /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct
                40 36 0:36 /docker/abc /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory
                46 36 0:42 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw""",
                "sys/fs/cgroup/memory/memory.limit_in_bytes",
                "9223372036854771712",
                "sys/fs/cgroup/memory/memory.usage_in_bytes",
                "5000",
                "sys/fs/cgroup/memory/memory.stat",
                "inactive_file 7\ntotal_inactive_file 1000");
        assertThat(AvailableMemory.bytes(root)).hasValue(1_024_000);
        FakeRoot.write(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "8000");
        assertThat(AvailableMemory.bytes(root)).hasValue(4000);
    }
}
