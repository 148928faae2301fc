package org.latencysuite.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/** One rank of a test launch. Its arguments are the folder for reports, the first case, the tests and theirs. */
final class RankMain {
    static final String STARTED = "started";
    static final String PASSED = ".passed";
    static final String FAILED = ".failed";

    private RankMain() {}

    static void main(String[] args) throws IOException, ClassNotFoundException {
        Path folder = Path.of(args[0]);
        List<RankTests.Case> cases = Checks.instantiate(Class.forName(args[2]).asSubclass(RankTests.class))
                .cases(List.of(args).subList(3, args.length));
        try (Mpi mpi = Mpi.start();
                Comm everyone = mpi.world().dup(Map.of())) {
            Files.writeString(folder.resolve(STARTED), "");
            for (int index = Integer.parseInt(args[1]); index < cases.size(); index++) {
                try {
                    int before = mpi.openObjects();
                    cases.get(index).body().run(mpi);
                    assertThat(mpi.openObjects() - before)
                            .as("MPI objects that were leaked")
                            .isZero();
                } catch (Exception | AssertionError e) {
                    StringWriter trace = new StringWriter();
                    e.printStackTrace(new PrintWriter(trace));
                    Files.writeString(
                            folder.resolve(everyone.rank() + FAILED), "On rank " + everyone.rank() + ": " + trace);
                    // The others may be waiting for this rank, so the launch can't go on.
                    Runtime.getRuntime().halt(1);
                }
                everyone.max(0);
                if (everyone.rank() == 0) {
                    Files.writeString(folder.resolve(index + PASSED), "");
                }
            }
        }
    }
}
