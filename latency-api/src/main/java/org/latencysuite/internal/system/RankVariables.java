package org.latencysuite.internal.system;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What a launcher tells a process that it has started as a rank. The script {@code jvm.sh} has to know before any JVM
 * runs, so its {@code is_rank} follows the same rules.
 *
 * @param variables the process's environment
 * @param inSlurmShell whether Slurm's variables are only inherited from the shell of {@code srun --pty}
 */
public record RankVariables(Map<String, String> variables, boolean inSlurmShell) {
    /** For each launcher, its variables for the rank and the size. One that can run inside another comes before it. */
    private static final List<List<String>> LAUNCHERS = List.of(
            List.of("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
            List.of("MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE"), // MVAPICH's mpirun_rsh
            List.of("FLUX_TASK_RANK", "FLUX_JOB_SIZE"),
            List.of("PALS_RANKID", "PMI_SIZE"),
            List.of("JSM_NAMESPACE_RANK", "JSM_NAMESPACE_SIZE"), // LSF's jsrun
            List.of("PMI_RANK", "PMI_SIZE"),
            List.of("PMI_ID", "PMI_SIZE"));

    private static final RankVariables OWN = new RankVariables(System.getenv(), isUnderSlurmShell());

    /** Returns this process's. */
    public static RankVariables ofThisProcess() {
        return OWN;
    }

    /** Returns the rank, if a launcher started the process. */
    public OptionalInt rank() {
        return number(launcher().getFirst());
    }

    /** Returns how many ranks the launcher started, if it says. */
    public OptionalInt size() {
        return number(launcher().getLast());
    }

    /** Returns whether {@code srun} itself started the process as a rank, with no MPI's launcher between them. */
    public boolean isSrunTask() {
        return rank().isPresent()
                && variables.containsKey("SLURM_STEP_NUM_TASKS")
                && !isUnderHydra()
                && List.of("PMI_RANK", "SLURM_PROCID").contains(launcher().getFirst());
    }

    private List<String> launcher() {
        for (List<String> launcher : LAUNCHERS) {
            // srun --mpi=pmi2 gives a shell these too.
            boolean inherited = inSlurmShell && launcher.getFirst().startsWith("PMI_") && !isUnderHydra();
            if (!inherited && number(launcher.getFirst()).isPresent()) {
                return launcher;
            }
        }
        boolean hasPmix = number("PMIX_RANK").isPresent();
        if (hasPmix && !variables.getOrDefault("PMIX_NAMESPACE", "").startsWith("slurm")) {
            return List.of("PMIX_RANK", ""); // Such as PRRTE's prun, whose daemons may be Slurm's tasks.
        }
        // A batch script has a task number too, but no step of several tasks.
        return !inSlurmShell && (hasPmix || number("SLURM_STEP_NUM_TASKS").orElse(1) > 1)
                ? List.of("SLURM_PROCID", "SLURM_STEP_NUM_TASKS")
                : List.of("", "");
    }

    private boolean isUnderHydra() {
        return variables.containsKey("MPI_LOCALRANKID");
    }

    private OptionalInt number(String variable) {
        OptionalLong value = SystemFiles.number(variables.getOrDefault(variable, ""));
        return value.isPresent() ? OptionalInt.of((int) value.getAsLong()) : OptionalInt.empty();
    }

    /** The tasks of an {@code srun} that is typed into that shell inherit its variables, but not its terminal. */
    private static boolean isUnderSlurmShell() {
        if (System.getenv("SLURM_PTY_PORT") == null
                || Long.toString(ProcessHandle.current().pid()).equals(System.getenv("SLURM_TASK_PID"))) {
            return false;
        }
        try (InputStream _ = new FileInputStream("/dev/tty")) {
            return true;
        } catch (IOException noTerminal) {
            return false;
        }
    }
}
