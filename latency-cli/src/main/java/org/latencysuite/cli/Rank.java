package org.latencysuite.cli;

import java.util.OptionalInt;
import java.util.function.IntSupplier;
import org.latencysuite.internal.system.RankVariables;
import org.latencysuite.launch.Heartbeat;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Report;

/** This process as a rank, of the command's own launcher or of the user's. */
final class Rank {
    /** Set on a second program that shares its terminal with the first, which then reports for both. */
    static final String SECOND_SIDE_PROPERTY = "latency.second.side";

    private Rank() {}

    /** Does a command's work on this rank, and returns the status to exit with. */
    static int run(IntSupplier work) {
        if (!LauncherChannel.send(new Report.Started()) && isReporter()) {
            InterruptNotice.enable("starting");
        }
        if (number().orElse(0) == 0) {
            Heartbeat.start();
        }
        int status = work.getAsInt();
        sayDone(status);
        TerminalProgress.summarise();
        return status;
    }

    /** Says that this rank's end is no crash and no interruption. */
    static void sayDone(int status) {
        InterruptNotice.disable();
        LauncherChannel.send(new Report.Done(status));
    }

    /** Returns this process's rank, if a launcher started it. */
    static OptionalInt number() {
        OptionalInt rank = RankVariables.ofThisProcess().rank();
        return rank.isEmpty() && LauncherChannel.isOpen() ? OptionalInt.of(0) : rank;
    }

    /** Returns whether this is the process that tells the user of what all have found. */
    static boolean isReporter() {
        return number().orElse(0) == 0 && !Boolean.getBoolean(SECOND_SIDE_PROPERTY);
    }

    /** Returns whether this is a rank of the user's own {@code mpirun} or {@code srun}. */
    static boolean startedByUser() {
        return number().isPresent() && !LauncherChannel.isOpen();
    }
}
