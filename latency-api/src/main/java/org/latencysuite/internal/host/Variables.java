package org.latencysuite.internal.host;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.latencysuite.internal.system.SystemFiles;

/** Picks the variables that bear on MPI's speed out of an environment. */
final class Variables {
    static final String OPEN_MPI_PREFIX = "OMPI_MCA_";

    /** The environment as the process got it. {@code MPI_Init} adds to it, and some of that depends on the job. */
    static final Map<String, String> AT_START = atStart();

    /** Those of the MPIs, of the network libraries under them, and of the memory allocator. */
    private static final List<String> PREFIXES = List.of(
            OPEN_MPI_PREFIX,
            "I_MPI_",
            "MPICH_",
            "MPIR_CVAR_",
            "MPIR_PARAM_",
            "MV2_",
            "MVP_",
            "VIADEV_",
            "DAPL_",
            "FI_",
            "HCOLL_",
            "MLX5_",
            "PSM_",
            "PSM2_",
            "PSM3_",
            "UCC_",
            "UCX_",
            "MALLOC_");

    /** These hold no secrets, though a path or a list in them can look like one. */
    private static final List<String> OF_THE_LOADER = List.of("GLIBC_TUNABLES", "LD_PRELOAD");

    /** The parts of the MPIs that start processes, and what they tell each one about its job. */
    private static final List<String> OF_LAUNCHERS = List.of(
            "OMPI_MCA_ORTE",
            "OMPI_MCA_PRTE",
            "OMPI_MCA_ESS",
            "OMPI_MCA_PMIX",
            "OMPI_MCA_PLM",
            "OMPI_MCA_ODLS",
            "OMPI_MCA_RMAPS",
            "OMPI_MCA_RAS",
            "OMPI_MCA_ROUTED",
            "OMPI_MCA_GRPCOMM",
            "OMPI_MCA_REGX",
            "OMPI_MCA_HWLOC",
            "OMPI_MCA_SCHIZO",
            "OMPI_MCA_INITIAL_",
            "OMPI_MCA_NUM_",
            "OMPI_MCA_PREFIXES",
            "OMPI_MCA_MCA_BASE_ENV_LIST",
            "OMPI_MCA_MPI_INITIAL_ERRHANDLER",
            "OMPI_MCA_MPI_OVERSUBSCRIBE",
            "OMPI_MCA_CPU_TYPE",
            "OMPI_MCA_SHMEM_RUNTIME",
            "I_MPI_HYDRA_",
            "I_MPI_INFO_",
            "I_MPI_PIN_INFO",
            "I_MPI_PIN_MAPPING",
            "I_MPI_MPIRUN",
            "MV2_COMM_WORLD",
            "MV2_NODE_ID",
            "MVP_COMM_WORLD");

    /** What follows the prefix in the variables that say where an MPI is installed, or how to compile with it. */
    private static final List<String> OF_INSTALLATIONS =
            List.of("ROOT", "DIR", "HOME", "PATH", "PREFIX", "VERSION", "CC", "CXX", "FC", "F77", "F90");

    private Variables() {}

    /** Returns {@code NAME=value} for each, in order, with spaces between. */
    static String inWords(Map<String, String> environment) {
        Set<String> kept = new TreeSet<>();
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            String name = variable.getKey();
            if (onlySavesAddressSpace(name, variable.getValue())) {
                continue;
            }
            if (OF_THE_LOADER.contains(name) || (isSetting(name) && !Secrets.mayBeOne(name, variable.getValue()))) {
                kept.add(name + "=" + variable.getValue());
            }
        }
        return String.join(" ", kept);
    }

    /** Returns whether this is the name of a library's setting, and not of something that a launcher passes on. */
    static boolean isSetting(String name) {
        Optional<String> prefix = prefixOf(name, PREFIXES);
        return prefix.isPresent()
                && !OF_INSTALLATIONS.contains(name.substring(prefix.get().length()))
                && prefixOf(name.toUpperCase(Locale.ROOT), OF_LAUNCHERS).isEmpty();
    }

    static Optional<String> prefixOf(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return Optional.of(prefix);
            }
        }
        return Optional.empty();
    }

    /** With two arenas or more, the thread that calls MPI has the same kind as without a limit. */
    private static boolean onlySavesAddressSpace(String name, String value) {
        return name.equals("MALLOC_ARENA_MAX") && !value.equals("1");
    }

    private static Map<String, String> atStart() {
        Optional<String> entries = SystemFiles.read(Path.of("/proc/self/environ"));
        if (entries.isEmpty()) {
            return System.getenv();
        }
        Map<String, String> environment = new HashMap<>();
        for (String entry : entries.get().split("\0", -1)) {
            int equals = entry.indexOf('=');
            if (equals > 0) {
                environment.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
            }
        }
        return environment;
    }
}
