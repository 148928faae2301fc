package org.latencysuite.internal.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryLimitsTest {
    @TempDir
    Path root;

    @Test
    void nothingIsSaidOfAnUnknownSystem() {
        assertThat(MemoryLimits.thatMayCrashMpi(root)).isEmpty();
    }

    @Test
    void theSoftLimitIsNamedAsUlimitTakesIt() throws IOException {
        FakeRoot.write(root, "proc/self/limits", """
                Max data size             unlimited            unlimited            bytes
                Max address space         4096000000           unlimited            bytes""");
        assertThat(MemoryLimits.inWords(root)).contains("ulimit -v 4000000;").doesNotContain("-d");
    }

    @Test
    void theLowestLimitOfTheControlGroupsIsNamed() throws IOException {
        FakeRoot.write(
                root,
                "proc/self/cgroup",
                "0::/job/step",
                "proc/self/mountinfo",
                "30 20 0:26 / /cg rw - cgroup2 cgroup2 rw",
                "cg/job/memory.max",
                "536870912",
                "cg/job/step/memory.max",
                "max");
        assertThat(MemoryLimits.inWords(root)).contains("control group limits its memory to 512 MiB");
        assertThat(MemoryLimits.tooLowToLaunch(root)).isEmpty();
        FakeRoot.write(root, "cg/job/step/memory.max", "104857600");
        assertThat(MemoryLimits.tooLowToLaunch(root).orElseThrow()).contains("to 100 MiB");
    }

    @Test
    void aLargerHeapIsAdvisedOnlyWhenTheHeapIsFull() {
        assertThat(MemoryLimits.explain(new OutOfMemoryError("Java heap space")))
                .contains("-Xmx");
        assertThat(MemoryLimits.explain(new OutOfMemoryError("unable to create native thread")))
                .contains("native thread")
                .doesNotContain("-Xmx");
    }
}
