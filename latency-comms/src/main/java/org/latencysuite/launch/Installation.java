package org.latencysuite.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import org.latencysuite.internal.system.MpirunSearch;
import org.latencysuite.mpi.MpiException;

/**
 * An installed MPI.
 *
 * @param mpirun its launcher
 * @param prefix the folder that holds its {@code bin} and {@code lib}
 * @param family what options its launcher takes
 */
public record Installation(Path mpirun, Path prefix, Family family) {
    /** The kinds of launcher. */
    public enum Family {
        /** Open MPI up to version 4. */
        OPEN_MPI_4,
        /** Open MPI from version 5. */
        OPEN_MPI_5,
        /** MPICH and MVAPICH. */
        HYDRA,
        /** Intel MPI. */
        INTEL,
        /** Anything else, which gets only the standard {@code -n}. */
        OTHER
    }

    /**
     * Returns the MPI whose {@code mpirun} is on the path.
     *
     * @throws MpiException if there is none
     */
    public static Installation onPath() {
        return of(MpirunSearch.onPath()
                .orElseThrow(() ->
                        new MpiException("There is no mpirun on the PATH. Install an MPI (on Debian: apt-get install"
                                + " openmpi-bin), load its module, or name its folder with --mpi PREFIX.")));
    }

    /**
     * Returns the MPI that is installed under a prefix.
     *
     * @throws MpiException if there is none
     */
    public static Installation under(Path prefix) {
        return of(MpirunSearch.under(prefix)
                .orElseThrow(() -> new MpiException(
                        "There is no MPI under " + prefix + ": it has neither bin/mpirun nor bin/mpiexec."
                                + " Name the folder that holds MPI's bin and lib.")));
    }

    /** Returns whether this is Open MPI. */
    public boolean isOpenMpi() {
        return family == Family.OPEN_MPI_4 || family == Family.OPEN_MPI_5;
    }

    /** Returns one of its programs. Open MPI 5 may use a PRRTE that is installed elsewhere. */
    Path program(String name) {
        Path own = prefix.resolve("bin").resolve(name);
        String prterun = System.getenv("OMPI_PRTERUN");
        if (Files.exists(own)) {
            return own;
        }
        return prterun == null ? Path.of(name) : Path.of(prterun).resolveSibling(name);
    }

    /** Goes by files, since asking the launcher for its version would add to every run. */
    private static Installation of(Path mpirun) {
        Path real = MpirunSearch.followLinks(mpirun);
        String name = String.valueOf(real.getFileName());
        Family family;
        if (name.equals("orterun")) {
            family = Family.OPEN_MPI_4;
        } else if (Files.exists(real.resolveSibling("impi_info"))) {
            family = Family.INTEL;
        } else if (name.contains("hydra")) {
            family = Family.HYDRA;
        } else {
            family = Files.exists(real.resolveSibling("ompi_info")) ? Family.OPEN_MPI_5 : Family.OTHER;
        }
        return new Installation(mpirun.toAbsolutePath(), real.resolve("../..").normalize(), family);
    }
}
