package org.latencysuite.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.system.RankVariables;
import org.latencysuite.internal.system.SystemFiles;

/** The variables that each MPI needs in order to run our ranks well. */
final class DefaultVariables {
    /** Debian's choice, which leaves no component that can make a window over TCP. */
    private static final String DEBIAN_OSC = "^ucx,pt2pt";

    private static final String DEBIAN_MTL = "^ofi";

    private DefaultVariables() {}

    /** Adds those that neither the user nor the site has set. {@code local} says that all ranks are on this machine. */
    static void addTo(Map<String, String> variables, Installation mpi, boolean local, SiteSettings site) {
        if (variables.containsKey("SLURM_JOB_ID")) {
            slurm(variables);
        }
        if (mpi.isOpenMpi()) {
            openMpi(mpi, local, site, variables);
        } else if (mpi.family() == Installation.Family.INTEL) {
            variables.putIfAbsent("I_MPI_ROOT", mpi.prefix().toString());
            // Its mpirun is a script that looks for the rest on the path.
            variables.merge("PATH", mpi.prefix().resolve("bin").toString(), (path, bin) -> bin + ":" + path);
        }
    }

    private static void slurm(Map<String, String> variables) {
        // A launcher starts its daemons with srun, which would wait for the CPUs of an interactive shell or a first
        // job.
        variables.putIfAbsent("SLURM_OVERLAP", "1");
        if (RankVariables.ofThisProcess().inSlurmShell()) {
            // They would lead the ranks to the shell's PMI server.
            variables
                    .keySet()
                    .removeIf(name ->
                            name.startsWith("PMI_") || (name.startsWith("PMIX_") && !name.startsWith("PMIX_MCA_")));
        }
    }

    private static void openMpi(Installation mpi, boolean local, SiteSettings site, Map<String, String> variables) {
        // Whoever is root here chose to be, as in a container, and the ranks are only this JVM again.
        variables.putIfAbsent("OMPI_ALLOW_RUN_AS_ROOT", "1");
        variables.putIfAbsent("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        variables.putIfAbsent("PRTE_ALLOW_RUN_AS_ROOT", "1");
        variables.putIfAbsent("PRTE_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        if (Cores.count() > 1 && site.get("mpi_yield_when_idle").isEmpty()) {
            // With more ranks than cores Open MPI yields in every wait, which adds to the times. Our idle ranks sleep.
            variables.put("OMPI_MCA_mpi_yield_when_idle", "0");
        }
        boolean version4 = mpi.family() == Installation.Family.OPEN_MPI_4;
        if (local) {
            String loopback = System.getProperty("os.name").startsWith("Mac") ? "lo0" : "lo";
            for (String layer : version4 ? List.of("btl_tcp_if_", "oob_tcp_if_") : List.of("btl_tcp_if_")) {
                // Open MPI refuses a list of interfaces to include beside one to exclude.
                if (site.get(layer + "include", layer + "exclude").isEmpty()) {
                    variables.put("OMPI_MCA_" + layer + "include", loopback);
                }
            }
        }
        String mtl = site.get("mtl").orElse("");
        if (version4 && local && (mtl.isEmpty() || mtl.equals(DEBIAN_MTL)) && !hasPsmAdapter()) {
            // Loading their libraries takes 0.2 s, after which they would find no adapter and stand down.
            variables.putIfAbsent("OMPI_MCA_mtl", (mtl.isEmpty() ? "^" : mtl + ",") + "psm,psm2");
        }
        if (version4
                && mpi.prefix().equals(Path.of("/usr"))
                && site.get("osc").orElse("").equals(DEBIAN_OSC)) {
            variables.putIfAbsent("OMPI_MCA_osc", "^ucx");
        }
    }

    /** Open MPI looks for True Scale and Omni-Path by the same files. */
    private static boolean hasPsmAdapter() {
        for (Path device : SystemFiles.list(Path.of("/dev"))) {
            if (device.toString().startsWith("/dev/ipath") || device.toString().startsWith("/dev/hfi")) {
                return true;
            }
        }
        return false;
    }
}
