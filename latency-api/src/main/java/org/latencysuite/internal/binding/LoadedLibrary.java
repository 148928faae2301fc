package org.latencysuite.internal.binding;

import java.nio.file.Path;

/**
 * The native MPI library of this process.
 *
 * @param file its shared object
 * @param versionText all that {@code MPI_Get_library_version} gives, which may name the builder's account and host
 * @param controlVariables its settings
 */
public record LoadedLibrary(Path file, String versionText, ControlVariables controlVariables) {
    /** Returns whether it is Open MPI or a vendor's build of it, under any ABI. */
    public boolean isOpenMpi() {
        return controlVariables.names().contains("mca_base_param_files");
    }
}
