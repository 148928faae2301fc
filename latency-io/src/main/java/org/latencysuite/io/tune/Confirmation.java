package org.latencysuite.io.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.latencysuite.BenchmarkException;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.io.compare.Versus;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.workload.Costs;
import org.latencysuite.result.Control;
import org.latencysuite.result.Result;

/** Holds a search's winner against the defaults, in launches that played no part in choosing it. */
final class Confirmation {
    private Confirmation() {}

    static Tuning run(
            Tuner.Launcher launcher,
            SortedMap<String, String> settings,
            List<Knob> knobs,
            Tuning.Search search,
            Duration limit,
            Optional<Path> output)
            throws IOException, InterruptedException {
        List<Result> usual = new ArrayList<>();
        List<Result> tuned = new ArrayList<>();
        Versus versus = Versus.of("defaults", keeping(launcher, Map.of(), usual))
                .against("tuned", keeping(launcher, settings, tuned))
                .timeLimit(limit);
        Comparison comparison;
        try {
            comparison = output.map(versus::output).orElse(versus).run();
        } catch (BenchmarkException e) {
            Map<Map<String, String>, String> dropped = new LinkedHashMap<>(search.dropped());
            dropped.put(settings, String.valueOf(e.getMessage()));
            return Tuning.keepingDefaults(new Tuning.Search(search.candidates(), search.tried(), dropped));
        }
        // A loss in any state of the machine outweighs a win in another.
        Set<Verdict> verdicts = comparison.tables().stream()
                .flatMap(table -> table.lines().stream())
                .map(Comparison.Line::verdict)
                .collect(Collectors.toSet());
        if (!verdicts.contains(Verdict.FASTER) || verdicts.contains(Verdict.SLOWER)) {
            return new Tuning(
                    new TreeMap<>(),
                    Optional.of(comparison),
                    search,
                    List.of("The best candidate, " + Tuning.inWords(settings)
                            + ", was not shown to beat the defaults."));
        }
        List<String> prices = new ArrayList<>(slowerLines(usual, tuned));
        knobs.stream()
                .filter(Knob::costsMemory)
                .forEach(
                        knob -> prices.add(
                                knob.variable()
                                        + " costs memory: MPI's buffers for messages under way grow with it, for every partner of a rank."));
        return new Tuning(settings, Optional.of(comparison), search, prices);
    }

    private static Callable<List<Result>> keeping(
            Tuner.Launcher launcher, Map<String, String> variables, List<Result> kept) {
        return () -> {
            List<Result> results = Trials.weighted(launcher.launch(variables));
            kept.addAll(results);
            return results;
        };
    }

    /** Compares the lines in the state that the defaults were in most. */
    private static List<String> slowerLines(List<Result> usual, List<Result> tuned) {
        List<Result> ofState =
                Control.states(usual, result -> result.description().control()).getFirst();
        Optional<Control> state = ofState.getFirst().description().control();
        List<Result> alike = tuned.stream()
                .filter(result -> state.flatMap(
                                one -> result.description().control().map(one::resembles))
                        .orElse(true))
                .toList();
        List<String> slower = new ArrayList<>();
        for (Costs.Line before : Costs.ofResults(ofState).orElseThrow().lines()) {
            Costs.ofResults(alike).stream()
                    .flatMap(costs -> costs.lines().stream())
                    .filter(after -> after.name().equals(before.name())
                            && after.bytes() == before.bytes()
                            && after.microseconds() > Criteria.USUAL.limit() * before.microseconds())
                    .forEach(after -> slower.add(String.format(
                            Locale.ROOT,
                            "%s at %d B by %.0f%%",
                            after.name(),
                            after.bytes(),
                            100 * (after.microseconds() / before.microseconds() - 1))));
        }
        return List.of(
                slower.isEmpty()
                        ? "No line of the workload read more than 5% slower. Other messages may."
                        : "What read slower: " + Conditions.few(slower) + ".");
    }
}
