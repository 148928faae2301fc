package org.latencysuite.cli;

import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.Formats;
import org.latencysuite.io.compare.Expectation;
import org.latencysuite.io.compare.SummaryText;
import org.latencysuite.io.workload.Costs;
import org.latencysuite.result.Result;
import org.latencysuite.result.Summary;

/**
 * What {@code latency run} says once everything has been measured: the summary across its launches, and whether the
 * expectations hold. They are held against that summary, so each is judged once.
 */
record Conclusion(List<Expectation> limits, int launches, OutputOptions output) {
    /** Returns whether there is anything to say, since reading the results back takes time. */
    boolean isWanted() {
        return launches > 1 || !limits.isEmpty() || output.summarises;
    }

    /** Prints it, and returns the status to exit with. */
    int print(List<Result> results) {
        Stream<Result> counted = results.stream().filter(Conclusion::counts);
        if (output.summarises) {
            return printCosts(results, counted);
        }
        if (launches == 1) {
            // One at a time, since a large survey's results don't fit the heap at once.
            return limits.isEmpty() ? 0 : judge(counted.map(result -> new Summary(List.of(result))));
        }
        List<Summary> summaries = Summary.of(counted.toList());
        PrintStream out = besideRows();
        out.println();
        SummaryText.of(summaries).forEach(line -> out.println("# " + line.replaceAll("\\p{Cntrl}", " ")));
        return limits.isEmpty() ? 0 : judge(summaries.stream());
    }

    private int printCosts(List<Result> results, Stream<Result> counted) {
        Costs costs = Costs.ofResults(results).orElseThrow();
        String prefix = output.stdoutFormat().isPresent() ? "# " : "";
        TerminalProgress.clear();
        Stream<String> warnings = results.stream()
                .flatMap(result -> result.description().warnings().stream())
                .distinct()
                .map(warning -> "Warning: " + warning);
        Stream.of(costs.table().stream(), Stream.of(""), costs.inWords().stream(), warnings)
                .flatMap(lines -> lines)
                .forEach(line -> besideRows().println(prefix + line));
        if (Double.isNaN(costs.seconds())) {
            return Failures.CANNOT_TELL;
        }
        return limits.isEmpty()
                ? 0
                : judge(Summary.of(counted.filter(result -> !Facts.COUNTS
                                        .in(result.description().settings())
                                        .isEmpty())
                                .toList())
                        .stream());
    }

    /** Comments suit the text formats, and would spoil a CSV or JSON stream. */
    private PrintStream besideRows() {
        return output.stdoutFormat()
                        .filter(List.of(Formats.csv(), Formats.jsonl())::contains)
                        .isPresent()
                ? System.err
                : System.out;
    }

    private int judge(Stream<Summary> summaries) {
        Iterator<Summary> judged = summaries
                .filter(summary -> arrangementOf(summary.launches().getFirst()) != Arrangement.PAIRS_SUM)
                .iterator();
        if (!judged.hasNext()) {
            Failures.print("Nothing was measured, so no expectation holds.");
            return Failures.MISSED;
        }
        int status = 0;
        while (judged.hasNext()) {
            Summary summary = judged.next();
            Result pooled = summary.pooled();
            for (Expectation limit : limits) {
                Optional<String> miss = limit.missedBy(pooled);
                if (miss.isPresent()) {
                    Failures.print((launches > 1 ? "Across " + SummaryText.launches(summary) + ", " : "") + miss.get());
                    status = limit.isSpoiltIn(pooled) && status != Failures.MISSED
                            ? Failures.CANNOT_TELL
                            : Failures.MISSED;
                }
            }
        }
        return status;
    }

    /** A pair that a survey measures again has a result already. */
    private static boolean counts(Result result) {
        return arrangementOf(result) != Arrangement.ALL_PAIRS_AGAIN;
    }

    private static Arrangement arrangementOf(Result result) {
        return Facts.ARRANGEMENT.in(result.description().settings());
    }
}
