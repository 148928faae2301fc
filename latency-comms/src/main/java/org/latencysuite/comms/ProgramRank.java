package org.latencysuite.comms;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.internal.system.RankVariables;
import org.latencysuite.launch.Failure;
import org.latencysuite.launch.LauncherChannel;
import org.latencysuite.launch.ProgressRelay;
import org.latencysuite.launch.Report;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.ThreadLevel;
import org.latencysuite.result.Result;

/** A process of a program that starts its own ranks, when it is one of them. */
final class ProgramRank {
    private ProgramRank() {}

    static boolean isThisProcess() {
        return LauncherChannel.isOpen() || RankVariables.ofThisProcess().rank().isPresent();
    }

    /** Does the work, and ends the process unless it is the one that goes on with the results. */
    static List<Result> run(ThreadLevel level, MpiProgram.Work work) {
        // The latency command runs the examples, and itself reports for their ranks and ends them.
        boolean inCommand = System.getProperty("latency.command") != null;
        boolean reports = !inCommand && LauncherChannel.send(new Report.Started());
        List<Result> results = new ArrayList<>();
        ProgressRelay.alsoTell(results::add);
        int rank = -1;
        try (Mpi mpi = Mpi.start(level)) {
            rank = mpi.world().rank();
            runOrAbandon(work, mpi);
        } catch (RuntimeException e) {
            if (!reports) {
                throw e;
            }
            boolean agreed = e instanceof BenchmarkException failure && failure.agreed();
            // A failure status from another rank could get rank 0 killed before it has said the same.
            if (!agreed || rank == 0) {
                LauncherChannel.send(new Failure(Failure.Kind.ERROR, inWords(e)));
                System.exit(1);
            }
        }
        if (reports) {
            LauncherChannel.send(new Report.Done(0));
        }
        if (!inCommand && (reports || rank != 0)) {
            System.exit(0);
        }
        return List.copyOf(results);
    }

    private static void runOrAbandon(MpiProgram.Work work, Mpi mpi) {
        boolean inStep = false;
        try {
            work.run(mpi);
            inStep = true;
        } catch (BenchmarkException e) {
            inStep = e.agreed();
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!inStep) {
                // The others may be waiting for this rank, and ending MPI would wait for them.
                MpiInternals.of(mpi).abandon();
            }
        }
    }

    private static String inWords(RuntimeException e) {
        if (e instanceof BenchmarkException || e instanceof MpiException) {
            return String.valueOf(e.getMessage());
        }
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        return "A rank threw " + trace.toString().stripTrailing();
    }
}
