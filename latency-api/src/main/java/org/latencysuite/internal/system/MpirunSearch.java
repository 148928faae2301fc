package org.latencysuite.internal.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds an MPI's launcher. Starting ranks and loading their library both ask here, so they mean the same MPI. */
public final class MpirunSearch {
    private MpirunSearch() {}

    /** Returns the first {@code mpirun} on the path. */
    public static Optional<Path> onPath() {
        for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            Path mpirun = Path.of(folder, "mpirun");
            if (Files.isExecutable(mpirun)) {
                return Optional.of(mpirun);
            }
        }
        return Optional.empty();
    }

    /** Returns a prefix's {@code bin/mpirun}, or else its {@code bin/mpiexec}. */
    public static Optional<Path> under(Path prefix) {
        for (String name : List.of("mpirun", "mpiexec")) {
            Path mpirun = prefix.resolve("bin").resolve(name);
            if (Files.isExecutable(mpirun)) {
                return Optional.of(mpirun);
            }
        }
        return Optional.empty();
    }

    /** Returns the launcher, or the launcher's daemon, that started this process, if it is part of an MPI. */
    public static Optional<Path> amongAncestors() {
        for (var process = ProcessHandle.current().parent();
                process.isPresent();
                process = process.get().parent()) {
            File program = new File(process.get().info().command().orElse(""));
            for (String start : List.of("orte", "prte", "hydra_", "mpirun", "mpiexec", "mpispawn")) {
                if (program.getName().startsWith(start)) {
                    // PRRTE can be installed by itself, and then says nothing about the MPI.
                    boolean apart = start.equals("prte") && !new File(program.getParent(), "ompi_info").exists();
                    return apart ? Optional.empty() : Optional.of(program.toPath());
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the program behind a launcher's links. Its name and folder tell which MPI it belongs to. */
    public static Path followLinks(Path mpirun) {
        try {
            return mpirun.toRealPath();
        } catch (IOException gone) {
            return mpirun.toAbsolutePath();
        }
    }
}
