package org.latencysuite.internal.host;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Picks MPI's tuning variables out of an environment. Launchers put job keys and contact addresses among them, and
 * result files get shared, so whatever might be one stays out.
 */
public final class Variables {
    private static final List<String> PREFIXES =
            List.of("OMPI_MCA_", "I_MPI_", "DAPL_", "MV2_", "MVP_", "VIADEV_", "MPIR_CVAR_", "UCX_", "FI_");

    /** The parts of Open MPI and Intel MPI that start processes, and what they tell each one about its job. */
    private static final List<String> OF_LAUNCHERS = List.of(
            "OMPI_MCA_ORTE",
            "OMPI_MCA_PRTE",
            "OMPI_MCA_ESS",
            "OMPI_MCA_PMIX",
            "OMPI_MCA_PLM",
            "OMPI_MCA_ODLS",
            "OMPI_MCA_RMAPS",
            "OMPI_MCA_RAS",
            "OMPI_MCA_HWLOC",
            "OMPI_MCA_SCHIZO",
            "OMPI_MCA_INITIAL_",
            "OMPI_MCA_NUM_",
            "OMPI_MCA_MPI_OVERSUBSCRIBE",
            "OMPI_MCA_CPU_TYPE",
            "OMPI_MCA_SHMEM_RUNTIME",
            "I_MPI_HYDRA_",
            "I_MPI_INFO_",
            "I_MPI_PIN_INFO",
            "I_MPI_PIN_MAPPING",
            "I_MPI_ROOT",
            "I_MPI_MPIRUN",
            "MV2_COMM_WORLD",
            "MVP_COMM_WORLD");

    private static final List<String> PRIVATE = List.of(
            "KEY",
            "TOKEN",
            "SECRET",
            "PASSW",
            "AUTH",
            "CRED",
            "COOKIE",
            "UUID",
            "JOB",
            "_URI",
            "_VNI",
            "HOSTNAME",
            "HOSTLIST",
            "PORT_NAME",
            "PRECONDITION",
            "SESSION");

    private Variables() {}

    /** Returns {@code NAME=value} for each, in order, with spaces between. */
    public static String inWords(Map<String, String> environment) {
        Set<String> kept = new TreeSet<>();
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            String name = variable.getKey().toUpperCase(Locale.ROOT);
            if (startsWithAny(name, PREFIXES)
                    && !startsWithAny(name, OF_LAUNCHERS)
                    && !isPrivate(name, variable.getValue())) {
                kept.add(variable.getKey() + "=" + variable.getValue());
            }
        }
        return String.join(" ", kept);
    }

    private static boolean startsWithAny(String name, List<String> starts) {
        for (String start : starts) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPrivate(String name, String value) {
        for (String word : PRIVATE) {
            if (name.contains(word)) {
                return true;
            }
        }
        // A URI, an address that isn't a subnet, a host with its port (but not UCX's intra:8192), or a long run of
        // hexadecimal digits.
        return name.endsWith("_ADDR")
                || value.matches(
                        "(?s).*(://|(\\d+\\.){3}\\d+(?![/\\d])|\\b(?!intra:|inter:)\\p{Alpha}[\\w.-]*:\\d{4,5}\\b|\\p{XDigit}{16}).*");
    }
}
