package org.latencysuite.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The variables that each MPI needs in order to run our ranks well. */
final class DefaultVariables {
    private static final Path DEBIAN_SETTINGS = Path.of("/etc/openmpi/openmpi-mca-params.conf");

    private DefaultVariables() {}

    /** Adds those that aren't set. {@code local} says that all ranks are on this machine. */
    static void addTo(Map<String, String> variables, Installation mpi, boolean local, List<String> arguments) {
        if (mpi.isOpenMpi()) {
            openMpi(mpi, local, String.join(" ", arguments), variables);
        } else if (mpi.family() == Installation.Family.INTEL) {
            variables.putIfAbsent("I_MPI_ROOT", mpi.prefix().toString());
            // Its mpirun is a script that looks for the rest on the path.
            variables.merge("PATH", mpi.prefix().resolve("bin").toString(), (path, bin) -> bin + ":" + path);
        }
    }

    private static void openMpi(Installation mpi, boolean local, String arguments, Map<String, String> variables) {
        // Whoever is root here chose to be, as in a container, and the ranks are only this JVM again.
        variables.putIfAbsent("OMPI_ALLOW_RUN_AS_ROOT", "1");
        variables.putIfAbsent("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        variables.putIfAbsent("PRTE_ALLOW_RUN_AS_ROOT", "1");
        variables.putIfAbsent("PRTE_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        if (Cores.count() > 1) {
            // With more ranks than cores Open MPI yields in every wait, which adds to the times. Our idle ranks sleep.
            variables.putIfAbsent("OMPI_MCA_mpi_yield_when_idle", "0");
        }
        boolean version4 = mpi.family() == Installation.Family.OPEN_MPI_4;
        if (local) {
            String loopback = System.getProperty("os.name").startsWith("Mac") ? "lo0" : "lo";
            for (String layer : version4 ? List.of("btl_tcp_if_", "oob_tcp_if_") : List.of("btl_tcp_if_")) {
                if (!arguments.contains(layer) && !variables.containsKey("OMPI_MCA_" + layer + "exclude")) {
                    variables.putIfAbsent("OMPI_MCA_" + layer + "include", loopback);
                }
            }
        }
        variables.putIfAbsent("PRTE_MCA_prte_execute_quiet", "1");
        if (version4) {
            if (mpi.prefix().equals(Path.of("/usr")) && lacksWindowsOverTcp()) {
                variables.putIfAbsent("OMPI_MCA_osc", "^ucx");
            }
        }
    }

    /** Debian switches off the one component that can make a window over TCP. */
    private static boolean lacksWindowsOverTcp() {
        try {
            return Files.readString(DEBIAN_SETTINGS).contains("\nosc = ^ucx,pt2pt");
        } catch (IOException notDebian) {
            return false;
        }
    }
}
