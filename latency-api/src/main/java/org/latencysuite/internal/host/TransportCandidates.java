package org.latencysuite.internal.host;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.latencysuite.internal.binding.ControlVariables;
import org.latencysuite.internal.binding.LoadedLibrary;

/** No MPI has a call that names the transport to a rank, but what a library has loaded leaves few that it can be. */
final class TransportCandidates {
    /** Every component of Open MPI has a variable that ends so, for as long as it is loaded. */
    private static final String COMPONENT_MARK = "_major_version";

    private static final String MPICH_DEVICE = "ch4:";

    private TransportCandidates() {}

    /** Returns all that may have carried a message that didn't go over TCP, in order; none if that isn't known. */
    static Set<String> besideTcp(LoadedLibrary library, boolean sameMachine, boolean hasRdma) {
        ControlVariables variables = library.controlVariables();
        if (library.isOpenMpi()) {
            return ofOpenMpi(variables, sameMachine, hasRdma);
        }
        Set<String> candidates = new TreeSet<>();
        boolean intel = library.versionText().startsWith("Intel");
        String network = intel ? "ofi" : mpichNetmod(library);
        if (!network.isEmpty()) {
            String intelFabrics = intel ? Variables.AT_START.getOrDefault("I_MPI_FABRICS", "") : "";
            if (!intelFabrics.equals("shm") || !sameMachine) {
                candidates.add(network);
            }
            if (sameMachine
                    && !intelFabrics.equals("ofi")
                    && !variables.value("MPIR_CVAR_NOLOCAL").orElse("0").equals("1")) {
                candidates.add("shm");
            }
        }
        return candidates;
    }

    /** {@code MPI_Init} closes every messaging layer but the one it chose, and every transport that can't run. */
    private static Set<String> ofOpenMpi(ControlVariables variables, boolean sameMachine, boolean hasRdma) {
        Set<String> layers = loadedComponents(variables, "pml_");
        layers.removeAll(Set.of("monitoring", "v")); // These only wrap another.
        if (layers.size() != 1) {
            return Set.of();
        }
        if (layers.contains("cm")) {
            return loadedComponents(variables, "mtl_");
        }
        if (!layers.contains("ob1")) {
            return layers;
        }
        Set<String> transports = loadedComponents(variables, "btl_");
        transports.removeAll(Set.of("self", "tcp"));
        if (transports.contains("sm")
                && variables.value("btl_sm_major_version").orElse("").compareTo("5") >= 0) {
            transports.remove("vader"); // From version 5 on, that is another name for sm.
        }
        if (!hasRdma && !variables.configured().contains("btl_uct_memory_domains")) {
            transports.remove("uct"); // It stays loaded without a device, and by default it uses only RDMA adapters.
        }
        if (!sameMachine) {
            transports.removeAll(Set.of("sm", "smcuda", "vader"));
        }
        return transports;
    }

    private static Set<String> loadedComponents(ControlVariables variables, String framework) {
        Set<String> components = new TreeSet<>();
        for (String name : variables.names()) {
            if (name.startsWith(framework) && name.endsWith(COMPONENT_MARK)) {
                components.add(name.substring(framework.length(), name.length() - COMPONENT_MARK.length()));
            }
        }
        return components;
    }

    /** MPICH takes the network module that it is told to, or else the first in "Device: ch4:ucx ofi". */
    private static String mpichNetmod(LoadedLibrary library) {
        for (String line : library.versionText().split("\n", -1)) {
            int device = line.indexOf(MPICH_DEVICE);
            if (line.contains("Device:") && device >= 0) {
                String chosen =
                        library.controlVariables().value("MPIR_CVAR_CH4_NETMOD").orElse("");
                return chosen.isEmpty()
                        ? line.substring(device + MPICH_DEVICE.length()).split("\\W", 2)[0]
                        : chosen.toLowerCase(Locale.ROOT);
            }
        }
        return "";
    }
}
