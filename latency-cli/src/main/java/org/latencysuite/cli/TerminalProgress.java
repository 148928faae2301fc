package org.latencysuite.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import org.latencysuite.Progress;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Shows progress and a closing summary on standard error, when that is a terminal. */
public final class TerminalProgress implements Progress {
    /** A rank's own standard error is a pipe to its launcher, so the start script says what is at the far end. */
    private static final boolean TERMINAL = Boolean.getBoolean("latency.terminal");

    private static final List<Result> FINISHED = new CopyOnWriteArrayList<>();

    /** For {@link ServiceLoader}. */
    public TerminalProgress() {}

    @Override
    public void doing(String activity) {
        InterruptNotice.doing(activity);
    }

    /** The cursor goes back to the margin, so the next row overwrites the line wherever it arrives. */
    @Override
    public void measuring(Description description, int index) {
        if (TERMINAL) {
            Description.Run run = description.run();
            String which =
                    run.benchmarks() == 1 ? "" : "benchmark " + run.benchmark() + " of " + run.benchmarks() + ", ";
            System.err.print(
                    "\033[K" + (index < run.sizes() ? which + "size " + index + " of " + run.sizes() : "") + "\r");
        }
    }

    @Override
    public void finished(Result result) {
        clear();
        // Pairs and variants have conclusions of their own.
        if (TERMINAL && Facts.ARRANGEMENT.in(result.description().settings()) == Arrangement.ALONE) {
            FINISHED.add(result);
        }
    }

    static boolean isShown() {
        return TERMINAL;
    }

    /** Leaves the benchmarks so far out of the summary. */
    static void forget() {
        FINISHED.clear();
    }

    static void clear() {
        if (TERMINAL) {
            System.err.print("\033[K");
        }
    }

    /** Prints three lines for each benchmark. It comes after MPI has ended, so that they follow the last row. */
    static void summarise() {
        for (Result result : FINISHED) {
            Description description = result.description();
            if (FINISHED.size() > 1) {
                System.err.println(description.subject().primitive() + " of "
                        + description.subject().datatype());
            }
            List<Row> clean =
                    result.rows().stream().filter(row -> !row.isSpoilt()).toList();
            if (clean.size() < result.rows().size()) {
                System.err.println("Spoilt rows:     " + (result.rows().size() - clean.size()) + " of "
                        + result.rows().size());
            }
            if (clean.isEmpty()) {
                continue;
            }
            Row peak = Collections.max(clean, Comparator.comparingDouble(Row::megabytesPerSecond));
            Row smallest = Collections.min(clean, Comparator.comparingLong(Row::bytes));
            String first = description.first().host();
            String second = description.second().host();
            System.err.printf(
                    Locale.ROOT,
                    "Latency:         %.3f us at %d bytes (%s)%nPeak bandwidth:  %.1f MB/s at %d bytes%n%s%n",
                    description.zeroBytes().orElse(smallest.time()).median(),
                    description.zeroBytes().isPresent() ? 0 : smallest.bytes(),
                    description.subject().pattern().timeMeans(),
                    peak.megabytesPerSecond(),
                    peak.bytes(),
                    first.equals(second)
                            ? "One host:        " + first + ", so no network was measured"
                            : "Two hosts:       " + first + " and " + second);
        }
    }
}
