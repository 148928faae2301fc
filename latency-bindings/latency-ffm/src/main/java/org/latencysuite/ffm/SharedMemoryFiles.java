package org.latencysuite.ffm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.system.ExitGuard;
import org.latencysuite.internal.system.SystemFiles;

/**
 * Removes a job's files from {@code /dev/shm} when a rank ends without {@code MPI_Finalize}. MPICH leaves them then,
 * and so does Open MPI if its launcher was killed. The rank sees to it, since it is on the right host under any
 * launcher.
 */
final class SharedMemoryFiles implements Runnable {
    private static final String FOLDER = "/dev/shm/";

    /** How the names begin of the files that an MPI makes for one job. Others may belong to a service of the host. */
    private static final List<String> OF_ONE_JOB =
            List.of("vader_segment.", "sm_segment.", "mpich_shm_", "mpich_vci_", "mpich_shar_", "Intel_MPI_");

    private final ExitGuard guard;

    private SharedMemoryFiles(ExitGuard guard) {
        this.guard = guard;
    }

    /** Guards the files that this rank has mapped, which proves them its job's. To be called after {@code MPI_Init}. */
    static void guard() {
        List<String> files = new ArrayList<>();
        for (String line : SystemFiles.lines(Path.of("/proc/self/maps"))) {
            int start = line.indexOf(FOLDER);
            if (start < 0 || line.endsWith(" (deleted)")) {
                continue;
            }
            for (String name : OF_ONE_JOB) {
                if (line.startsWith(name, start + FOLDER.length())) {
                    files.add(line.substring(start));
                }
            }
        }
        if (!files.isEmpty()) {
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(new SharedMemoryFiles(ExitGuard.start("rm -f -- \"$@\"", files))));
        }
    }

    /** After {@code MPI_Finalize} the files are MPI's to remove, and another rank may be about to. */
    @Override
    public void run() {
        if (Calls.intResult("MPI_Finalized") != 0) {
            guard.dismiss();
        }
    }
}
