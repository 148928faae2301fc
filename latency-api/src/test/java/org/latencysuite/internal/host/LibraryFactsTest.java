package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.internal.binding.LoadedLibrary;

class LibraryFactsTest {
    @ParameterizedTest
    @CsvSource({
        "4,pml_ob1 pml_monitoring btl_self btl_tcp btl_vader btl_openib,false,openib",
        "4,pml_ob1 btl_self btl_vader btl_openib,true,openib vader",
        "5,pml_ob1 btl_sm btl_vader btl_uct,true,sm uct",
        "5,pml_ucx btl_sm,true,ucx",
        "5,pml_cm mtl_psm2 btl_sm,true,psm2",
        "4,pml_ucx pml_ob1 btl_vader,true,''"
    })
    void everyTransportThatOpenMpiMayHaveTakenIsNamed(
            int version, String components, boolean sameMachine, String names) {
        assertThat(String.join(
                        " ",
                        TransportCandidates.besideTcp(FakeLibrary.openMpi(version, components), sameMachine, true)))
                .isEqualTo(names);
    }

    @Test
    void mpichTakesItsFirstNetworkModuleUnlessTold() {
        String version = "MPICH Version: 5\nMPICH Device: ch4:ucx ofi\n";
        assertThat(TransportCandidates.besideTcp(FakeLibrary.mpich(version, Map.of()), false, true))
                .containsExactly("ucx");
        assertThat(TransportCandidates.besideTcp(
                        FakeLibrary.mpich(version, Map.of("MPIR_CVAR_CH4_NETMOD", "OFI")), true, true))
                .containsExactly("ofi", "shm");
        assertThat(TransportCandidates.besideTcp(FakeLibrary.mpich("MPICH Device: ch3:mrail", Map.of()), true, true))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "true,true,'',share a host",
        "true,false,ACTIVE,",
        "false,true,mlx5_0:1 ACTIVE,RDMA port",
        "false,true,mlx5_0:1 DOWN,"
    })
    void tcpIsAWarningWhereThereIsAFasterWay(boolean sameHost, boolean sameJob, String rdma, String warning) {
        assertThat(new Transport("tcp").warnings(sameHost, sameJob, Map.of("rdma", rdma)))
                .hasSize(warning == null ? 0 : 1)
                .allMatch(text -> text.contains(warning));
        assertThat(new Transport("ucx").warnings(sameHost, sameJob, Map.of("rdma", rdma)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "btl_vader_eager_limt,btl_vader_eager_limit",
        "btl_vadr_eager_limit,btl_vader_eager_limit",
        "blt_vader_eager_limit,btl_vader_eager_limit",
        "BTL_VADER_EAGER_LIMIT,btl_vader_eager_limit",
        "mpi_yeild_when_idle,mpi_yield_when_idle",
        "btl_vader_eager_limit,",
        "btl_tcp_eager_limit,",
        "mtl_psm_priority,",
        "mtl,",
        "io_ompio_verbose,",
        "orte_anything,"
    })
    void aMisspellingIsWarnedOfAndAComponentThatIsNotLoadedIsNot(String name, String nearest) {
        LoadedLibrary library = FakeLibrary.openMpi(
                4, "btl_vader mtl_psm2", "btl", "btl_vader_eager_limit", "mtl_psm2_priority", "mpi_yield_when_idle");
        assertThat(UnknownVariables.warnings(library, List.of("OMPI_MCA_" + name, "UCX_TLS", "MPICH_CC")))
                .hasSize(nearest == null ? 0 : 1)
                .allMatch(text -> text.contains(name) && text.endsWith(" OMPI_MCA_" + nearest + "."));
    }

    @Test
    void theChecksumFollowsEverySettingButNotTheJob() {
        String host = "MPIR_CVAR_CH3_INTERFACE_HOSTNAME";
        String plain = LibrarySettings.inWords(FakeLibrary.mpich("", Map.of("MPIR_CVAR_A", "1", host, "")));
        assertThat(LibrarySettings.inWords(FakeLibrary.mpich("", Map.of("MPIR_CVAR_A", "1", host, "node7"), host)))
                .isEqualTo(plain);
        assertThat(LibrarySettings.inWords(FakeLibrary.mpich("", Map.of("MPIR_CVAR_A", "2", host, ""))))
                .isNotEqualTo(plain);
    }
}
