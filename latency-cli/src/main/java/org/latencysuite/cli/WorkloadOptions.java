package org.latencysuite.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.io.workload.Workload;
import picocli.CommandLine.Option;

/** The options that measure a program's messages, in place of lists of primitives and sizes. */
final class WorkloadOptions {
    @Option(
            names = "--workload",
            paramLabel = "FILE",
            description = "Measure the messages in this CSV file, as latency profile writes it, and add them up.")
    private @Nullable Path file;

    @Option(
            names = "--wall-time",
            paramLabel = "SECONDS",
            description = "How long that program takes. Default: what the file says.")
    private @Nullable String wallTime;

    /** {@code hasOwnSubject} says that options name primitives or sizes. */
    Optional<Workload> read(boolean hasOwnSubject) throws IOException {
        if (file == null) {
            if (wallTime != null) {
                throw new IllegalArgumentException("--wall-time is for a workload. Add --workload FILE.");
            }
            return Optional.empty();
        }
        if (hasOwnSubject) {
            throw new IllegalArgumentException(
                    "A workload names its own primitives, datatypes, ranks and sizes, and is measured by itself. Leave the options for those out.");
        }
        Workload workload = Workload.read(file);
        return Optional.of(
                wallTime == null ? workload : workload.withWallTime(MethodOptions.seconds("--wall-time", wallTime)));
    }

    static Processes processes(Workload workload, LaunchOptions launch) {
        return workload.takesAllRanks()
                ? Processes.forCollectives(workload.mostRanks(), launch)
                : Processes.world(workload.mostRanks(), workload.mostRanks());
    }
}
