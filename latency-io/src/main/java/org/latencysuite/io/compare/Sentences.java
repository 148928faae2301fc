package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.layout.SizeWords;
import org.latencysuite.result.Control;

/** Puts a comparison's verdicts into a few sentences. */
final class Sentences {
    private static final int MOST = 12;

    /** More tables than this get sentences only where a side wins. */
    private static final int MOST_TABLES_IN_FULL = 4;

    private final Comparison comparison;
    private final boolean severalBenchmarks;
    private final Map<List<String>, List<Comparison.Table>> statesOfPairs;

    private Sentences(Comparison comparison) {
        this.comparison = comparison;
        severalBenchmarks = comparison.tables().stream()
                        .map(Comparison.Table::name)
                        .distinct()
                        .count()
                > 1;
        statesOfPairs = comparison.tables().stream()
                .collect(Collectors.groupingBy(
                        table -> List.of(table.name(), table.candidate()), LinkedHashMap::new, Collectors.toList()));
    }

    static List<String> of(Comparison comparison) {
        return new Sentences(comparison).all();
    }

    private List<String> all() {
        List<String> wins = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (List<Comparison.Table> states : statesOfPairs.values()) {
            Comparison.Table commonest = states.getFirst();
            List<Comparison.Table> differing = states.stream()
                    .filter(table -> answersOtherwise(table, commonest))
                    .toList();
            for (Comparison.Table table :
                    Stream.concat(Stream.of(commonest), differing.stream()).toList()) {
                String scope = scope(table, !differing.isEmpty());
                for (Verdict verdict : List.of(Verdict.SLOWER, Verdict.FASTER)) {
                    runs(table, verdict).forEach(run -> wins.add(scope + win(table, run)));
                }
                rest(table).ifPresent(rest -> others.add(scope + rest));
            }
        }
        List<String> sentences = new ArrayList<>(leaders());
        sentences.addAll(wins);
        if (statesOfPairs.size() <= MOST_TABLES_IN_FULL) {
            sentences.addAll(others);
        }
        if (sentences.size() > MOST) {
            int more = sentences.size() - MOST + 1;
            sentences = new ArrayList<>(sentences.subList(0, MOST - 1));
            sentences.add("The tables have " + more + " more such findings.");
        }
        if (statesOfPairs.size() > MOST_TABLES_IN_FULL) {
            sentences.add(tally());
        }
        if (!wins.isEmpty()) {
            sentences.add("With 95% confidence, every win is real and within its interval.");
        } else if (!comparison.tables().isEmpty() && comparison.problems().isEmpty()) {
            sentences.add(
                    "A regression of more than " + threshold() + " would have passed with at most 5% probability.");
        }
        return sentences;
    }

    /**
     * Returns whether some size has a verdict in this state, and a win in only one of the two or one of another size.
     */
    private static boolean answersOtherwise(Comparison.Table table, Comparison.Table commonest) {
        Map<Long, Comparison.Line> usual =
                commonest.lines().stream().collect(Collectors.toMap(Comparison.Line::bytes, Function.identity()));
        return !table.commonest()
                && table.lines().stream().anyMatch(line -> {
                    Comparison.Line other = usual.getOrDefault(line.bytes(), line);
                    return line.verdict() != Verdict.CANNOT_TELL
                            && (isWin(line) || isWin(other))
                            && (line.verdict() != other.verdict()
                                    || line.low() > other.high()
                                    || line.high() < other.low());
                });
    }

    private static boolean isWin(Comparison.Line line) {
        return line.verdict() == Verdict.SLOWER || line.verdict() == Verdict.FASTER;
    }

    private String scope(Comparison.Table table, boolean namesState) {
        String state = namesState ? table.state().map(Control::inWords).orElse("") : "";
        if (severalBenchmarks) {
            return "In " + table.name() + (state.isEmpty() ? "" : " while " + state) + ", ";
        }
        return state.isEmpty() ? "" : "While " + state + ", ";
    }

    /** Returns each stretch of neighbouring sizes that have a verdict. */
    private static List<List<Comparison.Line>> runs(Comparison.Table table, Verdict verdict) {
        List<List<Comparison.Line>> runs = new ArrayList<>();
        boolean within = false;
        for (Comparison.Line line : table.lines()) {
            if (line.verdict() == verdict) {
                if (!within) {
                    runs.add(new ArrayList<>());
                }
                runs.getLast().add(line);
            }
            within = line.verdict() == verdict;
        }
        return runs;
    }

    private static String win(Comparison.Table table, List<Comparison.Line> run) {
        boolean slower = run.getFirst().verdict() == Verdict.SLOWER;
        DoubleSummaryStatistics ratios =
                run.stream().mapToDouble(Comparison.Line::ratio).summaryStatistics();
        double low = run.stream().mapToDouble(Comparison.Line::low).min().orElseThrow();
        double high = run.stream().mapToDouble(Comparison.Line::high).max().orElseThrow();
        boolean large = ratios.getMax() >= 2;
        return (slower ? table.baseline() : table.candidate()) + " wins " + where(List.of(run)) + ": "
                + (slower ? table.candidate() : "it") + " takes " + span(ratios.getMin(), ratios.getMax(), large)
                + (large ? " as long" : slower ? " more time" : " less time than " + table.baseline())
                + " (interval: " + span(low, high, large) + ").";
    }

    /** Writes a range of ratios on one side of 1 as factors, or as percentages of change. */
    private static String span(double from, double to, boolean asFactors) {
        String ends = DoubleStream.of(from, to)
                .map(ratio -> asFactors ? ratio : 100 * Math.abs(ratio - 1))
                .sorted()
                .mapToObj(value -> String.format(Locale.ROOT, asFactors || value < 1 ? "%.1f" : "%.0f", value))
                .distinct()
                .collect(Collectors.joining(" to "));
        return ends + (asFactors ? " times" : "%");
    }

    private Optional<String> rest(Comparison.Table table) {
        Map<Verdict, String> clauses = new EnumMap<>(Map.of(
                Verdict.SAME, "is within " + threshold() + " of " + table.baseline(),
                Verdict.NO_SLOWER, "is at most " + threshold() + " slower than " + table.baseline(),
                Verdict.CANNOT_TELL, "has no verdict"));
        clauses.keySet().removeIf(verdict -> runs(table, verdict).isEmpty());
        return clauses.entrySet().stream()
                .map(clause -> clause.getValue() + " " + where(runs(table, clause.getKey())))
                .reduce((some, more) -> some + ", and " + more)
                .map(all -> table.candidate() + " " + all + ".");
    }

    private static String where(List<List<Comparison.Line>> runs) {
        return (runs.getFirst().getFirst().bytes() < 0 ? "on " : "at ")
                + Conditions.few(runs.stream()
                        .flatMap(run -> run.size() > 2
                                ? Stream.of(SizeWords.of(run.getFirst().bytes()) + " to "
                                        + SizeWords.of(run.getLast().bytes()))
                                : run.stream().map(line -> SizeWords.of(line.bytes())))
                        .toList());
    }

    /** Of several candidates that beat the baseline at a size, names those that no other is shown to beat. */
    private List<String> leaders() {
        record Place(String scope, long bytes) {}
        Map<Place, Map<String, Comparison.Line>> winners = new LinkedHashMap<>();
        for (List<Comparison.Table> states : statesOfPairs.values()) {
            Comparison.Table table = states.getFirst();
            runs(table, Verdict.FASTER)
                    .forEach(run -> run.forEach(line -> winners.computeIfAbsent(
                                    new Place(scope(table, false), line.bytes()), _ -> new LinkedHashMap<>())
                            .put(table.candidate(), line)));
        }
        Map<String, List<String>> sizesOfLeaders = new LinkedHashMap<>();
        winners.forEach((place, lines) -> {
            double best = lines.values().stream()
                    .mapToDouble(Comparison.Line::high)
                    .min()
                    .orElseThrow();
            List<String> leading = lines.entrySet().stream()
                    .filter(line -> line.getValue().low() <= best)
                    .map(Map.Entry::getKey)
                    .toList();
            if (lines.size() > 1) {
                sizesOfLeaders
                        .computeIfAbsent(
                                place.scope
                                        + Conditions.few(leading)
                                        + (leading.size() == 1 ? " leads" : " share the lead"),
                                _ -> new ArrayList<>())
                        .add(SizeWords.of(place.bytes));
            }
        });
        return sizesOfLeaders.entrySet().stream()
                .map(leaders -> leaders.getKey() + " at " + Conditions.few(leaders.getValue()) + ".")
                .toList();
    }

    private String tally() {
        return statesOfPairs.values().stream()
                .flatMap(states -> states.getFirst().lines().stream())
                .collect(Collectors.groupingBy(Comparison.Line::verdict, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().inWords())
                .collect(Collectors.joining(
                        ", ",
                        "All sizes against " + comparison.tables().getFirst().baseline() + ": ",
                        "."));
    }

    private String threshold() {
        return Words.percent(comparison.criteria().thresholdPercent());
    }
}
