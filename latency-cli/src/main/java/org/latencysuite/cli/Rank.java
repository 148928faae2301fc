package org.latencysuite.cli;

import java.util.List;
import java.util.OptionalInt;

/** What this process is to MPI's launcher. */
final class Rank {
    /** Set on the ranks that this command launched. */
    static final String LAUNCHED_PROPERTY = "latency.launched";

    /** Set on a second program that shares its terminal with the first, which then reports for both. */
    static final String FOLLOWER_PROPERTY = "latency.follower";

    private Rank() {}

    /** Returns this process's rank, if a launcher started it. */
    static OptionalInt number() {
        for (String variable : List.of("OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK")) {
            if (System.getenv(variable) != null) {
                return OptionalInt.of(Integer.parseInt(System.getenv(variable)));
            }
        }
        // A batch script and an interactive shell have a task number too, but no step of several tasks.
        if (!System.getenv().getOrDefault("SLURM_STEP_NUM_TASKS", "1").equals("1")) {
            return OptionalInt.of(Integer.parseInt(System.getenv().getOrDefault("SLURM_PROCID", "0")));
        }
        return Boolean.getBoolean(LAUNCHED_PROPERTY) ? OptionalInt.of(0) : OptionalInt.empty();
    }

    /** Returns whether this is the process that tells the user of what all have found. */
    static boolean speaks() {
        return number().orElse(0) == 0 && !Boolean.getBoolean(FOLLOWER_PROPERTY);
    }

    /** Returns whether this is a rank of the user's own {@code mpirun} or {@code srun}. */
    static boolean startedByUser() {
        return number().isPresent() && !Boolean.getBoolean(LAUNCHED_PROPERTY);
    }
}
