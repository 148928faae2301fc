package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.internal.system.Affinity;

class ProvenanceTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "OMPI_MCA_btl_vader_eager_limit|8192",
                "OMPI_MCA_btl_tcp_if_include|10.0.0.0/24",
                "I_MPI_FABRICS|shm:ofi",
                "UCX_NET_DEVICES|mlx5_0:1",
                "UCX_RNDV_THRESH|intra:8192,inter:65536",
                "MV2_IBA_EAGER_THRESHOLD|131072",
                "MVP_USE_SHARED_MEM|0",
                "VIADEV_USE_COALESCE|0",
                "DAPL_ACK_RETRY|7",
                "MPIR_CVAR_CH4_NETMOD|ofi",
                "FI_PROVIDER|verbs;ofi_rxm"
            })
    void tuningVariablesAreRecorded(String name, String value) {
        assertThat(Variables.inWords(Map.of(name, value))).isEqualTo(name + "=" + value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "OMPI_MCA_orte_precondition_transports|1-2",
                "OMPI_MCA_orte_hnp_uri|1.0",
                "OMPI_MCA_ess_base_jobid|7",
                "OMPI_MCA_initial_wdir|/home/someone",
                "I_MPI_HYDRA_UUID|1",
                "FI_PSM3_UUID|1",
                "FI_CXI_AUTH_KEY|1",
                "UCX_SOME_TOKEN|1",
                "MV2_X|tcp://somewhere",
                "MVP_X|10.1.2.34",
                "I_MPI_X|node7:40123",
                "FI_X|0123456789abcdef01",
                "MPIR_CVAR_CH3_INTERFACE_HOSTNAME|node7",
                "HOME|/home/someone"
            })
    void keysAndContactsStayOut(String name, String value) {
        assertThat(Variables.inWords(Map.of(name, value))).isEmpty();
    }

    @Test
    void sharedAndUnboundCoresAreWarnedOf() {
        assertThat(Affinity.warnings("0,4", "0,4", true))
                .singleElement()
                .asString()
                .contains("one core");
        assertThat(Affinity.warnings("0", Affinity.UNBOUND, false))
                .singleElement()
                .asString()
                .contains("not bound");
        assertThat(Affinity.warnings("0", "0", false)).isEmpty();
        assertThat(Affinity.warnings("0", "1", true)).isEmpty();
    }
}
