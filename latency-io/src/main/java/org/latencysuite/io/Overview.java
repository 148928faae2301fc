package org.latencysuite.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.SizeWords;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Sums up the benchmarks of one launch, such as a suite's, on one screen. */
public final class Overview {
    private static final List<Long> COLUMNS = List.of(8L, 1L << 10, 64L << 10, 1L << 20);
    private static final int NAME_WIDTH = 22;
    private static final int WIDTH = 12;

    private Overview() {}

    /**
     * Returns the lines: where it ran, the usual headline figures, each benchmark at four sizes, and what spoils them.
     */
    public static List<String> of(List<Result> results) {
        List<Result> ended = results.stream()
                .filter(result -> result.outcome().status() == Outcome.Status.ENDED)
                .toList();
        List<String> lines = new ArrayList<>();
        if (!ended.isEmpty()) {
            lines.addAll(surroundings(ended));
            lines.add("");
            lines.addAll(headlines(ended));
            lines.add("");
            lines.add(line("time in us", COLUMNS.stream().map(SizeWords::of).toList()));
            ended.forEach(result -> lines.add(times(result)));
        }
        Stream.concat(
                        results.stream()
                                .map(result -> result.outcome().reason())
                                .filter(reason -> !reason.isEmpty()),
                        Stream.concat(
                                ended.stream().flatMap(result -> result.description().warnings().stream()),
                                doubts(ended)))
                .distinct()
                .forEach(text -> lines.add("Warning: " + text));
        return lines.stream()
                .map(line -> line.replaceAll("\\p{Cntrl}", " ").stripTrailing())
                .toList();
    }

    private static List<String> surroundings(List<Result> results) {
        List<String> lines = new ArrayList<>(
                List.of(Facts.MPI.in(results.getFirst().description().facts())));
        results.stream()
                .map(Result::description)
                .map(Overview::ranksOf)
                .distinct()
                .forEach(lines::add);
        results.getFirst()
                .description()
                .control()
                .ifPresent(control -> lines.add("The state of the machine: " + control.inWords()));
        return lines;
    }

    private static String ranksOf(Description description) {
        Map<String, String> facts = description.facts();
        if (description.subject().pattern() == Pattern.COLLECTIVE) {
            return "Collectives: " + Facts.RANKS.in(facts) + " ranks on " + Facts.PLACEMENT.in(facts);
        }
        return "The pair: ranks " + description.first().rank() + " and "
                + description.second().rank() + " on " + description.first().host()
                + (description.oneHost() ? "" : " and " + description.second().host()) + ", over "
                + Facts.TRANSPORT.in(facts);
    }

    private static List<String> headlines(List<Result> results) {
        Comparator<Row> smallest = Comparator.comparingLong(Row::bytes);
        Comparator<Row> widest =
                Comparator.comparingDouble(Row::megabytesPerSecond).reversed();
        return Stream.of(
                        headline(
                                "Latency",
                                results,
                                Pattern.PING_PONG,
                                smallest,
                                row -> Decimals.precise(row.time().median(), 2) + " us"),
                        headline(
                                "Message rate",
                                results,
                                Pattern.STREAM,
                                smallest,
                                row -> Decimals.precise(1 / row.time().median(), 1) + " million/s"),
                        headline(
                                "Bandwidth",
                                results,
                                Pattern.STREAM,
                                widest,
                                row -> Decimals.precise(row.megabytesPerSecond(), 0) + " MB/s"),
                        headline(
                                "Bandwidth, both ways",
                                results,
                                Pattern.STREAM_DUPLEX,
                                widest,
                                row -> Decimals.precise(row.megabytesPerSecond(), 0) + " MB/s"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> headline(
            String name, List<Result> results, Pattern pattern, Comparator<Row> best, Function<Row, String> figure) {
        return results.stream()
                .filter(result -> result.description().subject().pattern() == pattern)
                .limit(1)
                .flatMap(result -> result.rows().stream())
                .filter(row -> !row.isSpoilt())
                .min(best)
                .map(row -> line(name + " ", List.of()) + figure.apply(row) + " at " + SizeWords.of(row.bytes()));
    }

    private static String times(Result result) {
        // A barrier has no size, and stands in the first column.
        Map<Long, String> cells = new HashMap<>();
        for (Row row : result.rows()) {
            cells.put(
                    row.bytes() == 0 ? COLUMNS.getFirst() : row.bytes(),
                    row.isSpoilt() ? "spoilt" : Decimals.precise(row.time().median(), 2));
        }
        return line(
                result.description().subject().primitive(),
                COLUMNS.stream().map(bytes -> cells.getOrDefault(bytes, "")).toList());
    }

    private static Stream<String> doubts(List<Result> results) {
        Optional<Control> first = results.getFirst().description().control();
        List<String> elsewhere = results.stream()
                .filter(result -> first.isPresent()
                        && result.description()
                                .control()
                                .filter(other -> !other.resembles(first.get()))
                                .isPresent())
                .map(result -> result.description().subject().primitive())
                .toList();
        return Stream.concat(
                results.stream()
                        .flatMap(result -> result.rows().stream())
                        .flatMap(row -> row.quality().spoilt().stream())
                        .map(flaw -> "Rows are spoilt, since " + flaw.inWords() + "."),
                Stream.of(elsewhere)
                        .filter(names -> !names.isEmpty())
                        .map(names -> "The machine was in another state for " + String.join(", ", names)
                                + ", so don't hold those against the others."));
    }

    private static String line(String name, List<String> cells) {
        return name
                + " ".repeat(Math.max(0, NAME_WIDTH - name.length()))
                + cells.stream().map(cell -> Decimals.cell(cell, WIDTH)).collect(Collectors.joining());
    }
}
