package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.internal.system.FakeRoot;
import org.latencysuite.internal.system.SystemFiles;

class CoreLocationTest {
    @TempDir
    Path root;

    /** A machine with 2 CPUs to a core, 4 to a cache, 8 to a NUMA node and 16 to a socket. */
    private CoreLocation on(String machine, String cpus) throws IOException {
        int cpu = Integer.parseInt(cpus.split("-", 2)[0]);
        String folder = SystemFiles.CPUS + "cpu" + cpu + "/";
        FakeRoot.write(
                root,
                "proc/sys/kernel/random/boot_id",
                machine,
                "proc/thread-self/status",
                "Cpus_allowed_list:\t" + cpus,
                folder + "topology/thread_siblings_list",
                group(cpu, 2),
                folder + "topology/physical_package_id",
                Integer.toString(cpu / 16),
                folder + "cache/index2/level",
                "2",
                folder + "cache/index2/shared_cpu_list",
                group(cpu, 2),
                folder + "cache/index3/level",
                "3",
                folder + "cache/index3/shared_cpu_list",
                group(cpu, 4),
                folder + "node" + cpu / 8,
                "");
        return CoreLocation.parse(CoreLocation.of(root).toText());
    }

    private static String group(int cpu, int size) {
        return cpu / size * size + "-" + (cpu / size * size + size - 1);
    }

    @ParameterizedTest
    @CsvSource({
        "a,1,same core,one core",
        "a,2-3,shared L3,",
        "a,4,same socket,",
        "a,8,across NUMA nodes,",
        "a,16,across sockets,",
        "a,2-5,unbound,not bound",
        "b,0,separate hosts,",
        "b,2-5,separate hosts,not bound"
    })
    void theDistanceIsNamedAndASharedCoreIsWarnedOf(String machine, String cpus, String distance, String warning)
            throws IOException {
        CoreLocation first = on("a", "0");
        CoreLocation second = on(machine, cpus);
        assertThat(first.distanceTo(second)).isEqualTo(distance).isEqualTo(second.distanceTo(first));
        assertThat(first.mayShareMemoryWith(second)).isEqualTo(machine.equals("a"));
        assertThat(first.warnings(second)).hasSize(warning == null ? 0 : 1).allMatch(text -> text.contains(warning));
    }

    @Test
    void whatCannotBeReadIsUnknownAndNoWarning() {
        CoreLocation unknown = CoreLocation.of(root);
        assertThat(unknown.distanceTo(unknown)).isEqualTo("unknown");
        assertThat(unknown.warnings(unknown)).isEmpty();
    }
}
