package org.latencysuite.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.latencysuite.io.workload.Profile;
import org.latencysuite.launch.Installation;
import org.latencysuite.mpi.MpiException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency profile}. */
@Command(
        description = {
            "Find out which messages a program sends, and write them as a workload.",
            "%n  latency profile -- mpirun -np 4 ./app%n"
        },
        sortOptions = false)
final class ProfileCommand implements Callable<Integer> {
    @Option(names = "--output", paramLabel = "FILE", description = "Default: workload.csv.")
    private Path output = Path.of("workload.csv");

    @Option(
            names = "--from",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Read Open MPI's monitoring files or a report of mpiP, and run nothing.")
    private List<Path> from = new ArrayList<>();

    @Parameters(paramLabel = "COMMAND", description = "After --, the command that starts the program on Open MPI.")
    private List<String> command = new ArrayList<>();

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (from.isEmpty() == command.isEmpty() || Rank.number().isPresent()) {
            throw new IllegalArgumentException(
                    "profile takes either a whole command, as in latency profile -- mpirun -np 4 ./app, or --from FILE.");
        }
        if (!output.equals(OutputOptions.STDOUT)) {
            Profile.checkWritable(output);
        }
        if (!from.isEmpty()) {
            return conclude(Profile.read(from), output.equals(OutputOptions.STDOUT) ? System.err : System.out);
        }
        requireMonitoring(Path.of(command.getFirst()));
        Profile.Run run = Profile.of(command);
        if (run.profile().isPresent()) {
            return conclude(run.profile().get(), System.err);
        }
        Failures.print(
                run.exitStatus() != 0
                        ? "The program ended with the status " + run.exitStatus() + ", so no workload was written."
                        : "No rank wrote a profile. " + Profile.WITHOUT_MONITORING);
        return run.exitStatus() != 0 ? run.exitStatus() : Failures.FAILED;
    }

    /** Spares a long run that could give nothing. */
    private static void requireMonitoring(Path launcher) {
        if (String.valueOf(launcher.getFileName()).matches("mpirun|mpiexec")) {
            Installation mpi = launcher.getParent() == null
                    ? Installation.onPath()
                    : Installation.under(launcher.toAbsolutePath().resolveSibling(".."));
            if (!mpi.isOpenMpi() && mpi.family() != Installation.Family.OTHER) {
                throw new MpiException(mpi.mpirun() + " is not Open MPI's. " + Profile.WITHOUT_MONITORING);
            }
        }
    }

    private int conclude(Profile profile, PrintStream summary) throws IOException {
        profile.inWords().forEach(summary::println);
        if (output.equals(OutputOptions.STDOUT)) {
            OutputOptions.print(profile.csv());
        } else {
            profile.write(output);
            System.err.println("Wrote " + output + ". Measure it with: latency run --workload " + output);
        }
        return 0;
    }
}
