package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Side;
import org.latencysuite.result.Control;

/** The comparison that a report opens with. */
record Answer(
        String verdict,
        List<String> sentences,
        List<String> problems,
        List<String> notes,
        double limit,
        List<Ratios> ratios) {
    /** One chart: the candidates of one benchmark against the baseline. */
    record Ratios(String name, String baseline, List<Candidate> candidates) {}

    /** {@code state} is empty unless the candidate has a line for each of several. */
    record Candidate(String name, int colour, String state, boolean rare, List<Comparison.Line> lines) {}

    static Answer of(Comparison comparison, List<Side> sides) {
        List<String> names = sides.stream().map(Side::name).toList();
        Map<List<String>, List<Candidate>> benchmarks = new LinkedHashMap<>();
        // A rare state's ratios without intervals would only draw the eye.
        Map<List<String>, List<Comparison.Table>> shown = comparison.tables().stream()
                .filter(table -> !table.lines().isEmpty()
                        && (table.commonest()
                                || !Double.isNaN(table.lines().getFirst().low())))
                .collect(Collectors.groupingBy(
                        table -> List.of(table.name(), table.candidate()), LinkedHashMap::new, Collectors.toList()));
        for (List<Comparison.Table> states : shown.values()) {
            for (Comparison.Table table : states) {
                String state = states.size() == 1
                        ? ""
                        : table.state().map(Control::inWords).orElse("");
                benchmarks
                        .computeIfAbsent(List.of(table.name(), table.baseline()), _ -> new ArrayList<>())
                        .add(new Candidate(
                                table.candidate(),
                                Math.max(0, names.indexOf(table.candidate())),
                                state,
                                !table.commonest(),
                                table.lines()));
            }
        }
        return new Answer(
                comparison.verdict().inWords(),
                comparison.inWords(),
                comparison.problems(),
                comparison.notes(),
                comparison.criteria().limit(),
                benchmarks.entrySet().stream()
                        .map(benchmark -> new Ratios(
                                benchmark.getKey().getFirst(),
                                benchmark.getKey().getLast(),
                                benchmark.getValue()))
                        .toList());
    }
}
