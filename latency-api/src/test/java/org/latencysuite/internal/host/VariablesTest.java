package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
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
                "MPICH_ASYNC_PROGRESS|1",
                "PSM2_FLOW_CREDITS|64",
                "PSM3_RDMA|1",
                "UCX_RKEY_PTR_SEG_SIZE|512k",
                "UCX_IB_PKEY|0x8001",
                "MPIR_CVAR_CH4_OFI_ENABLE_MR_PROV_KEY|1",
                "FI_MR_KEY_SIZE|8",
                "FI_MR_CACHE_MAX_SIZE|18446744073709551615",
                "GLIBC_TUNABLES|glibc.malloc.hugetlb=1",
                "LD_PRELOAD|/opt/0123456789abcdef/1.2.3.4/libmpiP.so",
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
                "OMPI_MCA_routed|radix",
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
                "PSM2_KEY|1234",
                "UCX_APIKEY|hush",
                "FI_KEY_DATA|hush",
                "MPICH_CREDENTIAL|1",
                "MPICH_DIR|/opt/mpich",
                "OMPI_MCA_mca_base_env_list|PASSWORD=hush",
                "HOME|/home/someone"
            })
    void keysAndContactsStayOut(String name, String value) {
        assertThat(Variables.inWords(Map.of(name, value))).isEmpty();
    }
}
