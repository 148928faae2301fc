package org.latencysuite.internal;

import java.util.ArrayList;
import org.latencysuite.BenchmarkException;
import org.latencysuite.spi.CommunicatorFactory;
import java.util.HexFormat;
import java.util.List;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import java.util.SplittableRandom;

/** Runs a list of benchmarks as one run: opens their links and sinks, and ends the same way on every rank. */
public final class Runner {
    private final Mpi mpi;
    private final List<Settings> benchmarks;
    /** It starts with a letter, so that no spreadsheet reads it as a number. */
    private final String id = "r" + HexFormat.of().toHexDigits(new SplittableRandom().nextLong());
    private final Outputs outputs;
    private final List<Result> results = new ArrayList<>();
    private final List<String> unsupported = new ArrayList<>();

    private Runner(Mpi mpi, List<Settings> benchmarks) {
        this.mpi = mpi;
        this.benchmarks = benchmarks;
        this.outputs = new Outputs(mpi);
    }

    public static List<Result> run(Mpi mpi, List<Settings> benchmarks) {
        Runner runner = new Runner(mpi, benchmarks);
        try (Outputs _ = runner.outputs) {
            for (int next = 0; next < benchmarks.size(); ) {
                next = runner.runOnOneLink(next);
            }
        }
        return runner.results();
    }

    public static List<Result> run(OpenLink link, Settings benchmark) {
        link.requireUsable();
        Runner runner = new Runner(link.mpi(), List.of(benchmark));
        try (Outputs _ = runner.outputs) {
            runner.runOne(link, 0, 1);
        }
        return runner.results();
    }

    /** Runs the benchmarks from this one on that share its communicator, and returns the index after them. */
    private int runOnOneLink(int from) {
        Settings settings = benchmarks.get(from);
        int to = from + 1;
        while (to < benchmarks.size() && settings.communicator.equals(benchmarks.get(to).communicator)) {
            to++;
        }
        OpenLink link = open(settings);
        try {
            for (int index = from; index < to; index++) {
                runOne(link, index, to);
            }
        } finally {
            try (Watchdog _ = new Watchdog(mpi, settings, link.first(), "closing the link", "")) {
                link.close();
            }
        }
        return to;
    }

    private OpenLink open(Settings settings) {
        CommunicatorFactory factory = settings.communicator;
        String activity = "opening the communicator " + factory.label();
        try (Watchdog _ = new Watchdog(mpi, settings, mpi.world().rank() == 0, activity, factory.advice())) {
            OpenLink link = (OpenLink) factory.open(mpi);
            link.name(factory.label());
            return link;
        } catch (BenchmarkException e) {
            throw e;
        } catch (RuntimeException e) {
            if (mpi.world().size() > 1 || mpi.parent().isPresent()) {
                mpi.abandon();
            }
            throw new BenchmarkException("Failed while " + activity + ": " + Agreement.describe(e), false, e);
        }
    }

    private void runOne(OpenLink link, int index, int endOfLink) {
        Settings settings = benchmarks.get(index);
        Outcome outcome;
        Throwable cause = null;
        if (link.measures()) {
            // The sinks of all that follow on this link open now: a bad path mustn't wait for its turn to fail.
            List<Settings> toCome = benchmarks.subList(index, endOfLink);
            Measurement.Turn turn = new Measurement.Turn(id, index + 1, benchmarks.size());
            try {
                results.add(Measurement.run(link, settings, turn, outputs, toCome));
                outcome = Outcome.ENDED;
            } catch (Agreement.Failure e) {
                outcome = new Outcome(e.status(), String.valueOf(e.getMessage()));
                cause = e.getCause();
            }
            link.release(outcome);
        } else {
            outcome = link.sitOut();
        }
        if (outcome.status() == Outcome.Status.FAILED) {
            throw new BenchmarkException(outcome.reason(), true, cause);
        }
        if (outcome.status() == Outcome.Status.UNSUPPORTED) {
            unsupported.add(outcome.reason());
        }
    }

    private List<Result> results() {
        if (!unsupported.isEmpty()) {
            String count = benchmarks.size() == 1
                    ? ""
                    : unsupported.size() + " of " + benchmarks.size() + " benchmarks did not run.\n";
            throw new BenchmarkException(count + String.join("\n", unsupported), true, null);
        }
        return List.copyOf(results);
    }
}
