package org.latencysuite.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.binding.OpenObjects;
import org.latencysuite.launch.Failure;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.Report;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/** One rank of a test launch. Its arguments are the index of the first case, the tests' class, and their arguments. */
final class RankMain {
    /** Rank 0 sends this for each case that passed on all ranks. */
    static final Report.Data PASSED = new Report.Data("passed");

    private RankMain() {}

    static void main(String[] args) throws ClassNotFoundException {
        List<RankTests.Case> cases = BlockChecks.instantiate(
                        Class.forName(args[1]).asSubclass(RankTests.class))
                .cases(List.of(args).subList(2, args.length));
        try (Mpi mpi = Mpi.start();
                Comm everyone = mpi.world().dup(Map.of())) {
            LauncherChannel.send(new Report.Started());
            OpenObjects.trace();
            for (int index = Integer.parseInt(args[0]); index < cases.size(); index++) {
                try {
                    List<OpenObjects.Entry> before = OpenObjects.all();
                    cases.get(index).body().run(mpi);
                    assertThat(OpenObjects.all().stream()
                                    .filter(entry -> !before.contains(entry))
                                    .map(OpenObjects.Entry::inWords)
                                    .distinct()
                                    .toList())
                            .as("MPI objects that were leaked")
                            .isEmpty();
                } catch (Exception | AssertionError e) {
                    StringWriter trace = new StringWriter();
                    e.printStackTrace(new PrintWriter(trace));
                    LauncherChannel.send(new Failure(Failure.Kind.ERROR, "On rank " + everyone.rank() + ": " + trace));
                    // The others may be waiting for this rank, so the launch can't go on.
                    Runtime.getRuntime().halt(1);
                }
                everyone.max(0);
                if (everyone.rank() == 0) {
                    LauncherChannel.send(PASSED);
                }
            }
        }
        LauncherChannel.send(new Report.Done(0));
    }
}
