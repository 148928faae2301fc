package org.latencysuite.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocationTest {
    @TempDir
    Path prefix;

    private Mpirun mpirun(Map<String, String> variables, String... arguments) {
        Installation mpi = new Installation(prefix.resolve("bin/mpirun"), prefix, Installation.Family.OPEN_MPI_4);
        return new Mpirun(mpi, variables, List.of(), List.of(arguments), false);
    }

    private Map<String, String> variablesOfALaunch() {
        return mpirun(Map.of())
                .ranks(2, new JavaCommand(List.of(), "Main", List.of()))
                .environment();
    }

    private void writeInEtc(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(prefix.resolve("etc")).resolve(name), text);
    }

    @Test
    void slurmsRangesKeepTheirLeadingZeros() {
        assertThat(Allocation.expand("a[08-10,15],b,r[1-2]-n[9-10]"))
                .containsExactly("a08", "a09", "a10", "a15", "b", "r1-n9", "r1-n10", "r2-n9", "r2-n10");
    }

    @ParameterizedTest
    @CsvSource({
        "PBS_NODEFILE, a;a;b;b",
        "LSB_DJOB_HOSTFILE, a;a;b",
        "PE_HOSTFILE, a 2 all.q@a UNDEFINED;b 2 all.q@b UNDEFINED",
        "OMPI_MCA_orte_default_hostfile, # c;me@a slots=2;;b:4"
    })
    void eachNodeOfAHostFileCountsOnce(String variable, String lines) throws IOException {
        Path file = Files.writeString(prefix.resolve("hosts"), lines.replace(';', '\n'));
        assertThat(mpirun(Map.of(variable, file.toString())).allocatedNodes()).containsExactly("a", "b");
    }

    @Test
    void theUsersOwnPlacementTakesThePlaceOfTheAllocation() {
        assertThat(mpirun(Map.of("SLURM_JOB_NODELIST", "n[1-2]"), "--map-by", "socket")
                        .allocatedNodes())
                .isEmpty();
    }

    @Test
    void onlyAJobOnThisMachineIsKeptOnLoopback() throws IOException {
        writeInEtc("openmpi-default-hostfile", "localhost slots=8\n");
        assertThat(variablesOfALaunch()).containsKey("OMPI_MCA_btl_tcp_if_include");
        writeInEtc("openmpi-default-hostfile", "a\nb\n");
        assertThat(variablesOfALaunch()).doesNotContainKey("OMPI_MCA_btl_tcp_if_include");
    }

    @Test
    void noDefaultOverridesTheSitesFile() throws IOException {
        writeInEtc(
                "openmpi-mca-params.conf", "btl_tcp_if_include=ib0\nmpi_yield_when_idle = 1\n# oob_tcp_if_exclude = a");
        assertThat(variablesOfALaunch())
                .containsKey("OMPI_MCA_oob_tcp_if_include")
                .doesNotContainKeys("OMPI_MCA_btl_tcp_if_include", "OMPI_MCA_mpi_yield_when_idle");
    }
}
