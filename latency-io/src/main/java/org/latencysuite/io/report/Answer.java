package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** {@code state} is empty for the commonest. */
    record Candidate(String name, int colour, String state, int launches, List<Comparison.Line> lines) {}

    static Answer of(Comparison comparison, List<Side> sides) {
        List<String> names = sides.stream().map(Side::name).toList();
        Map<List<String>, List<Candidate>> benchmarks = new LinkedHashMap<>();
        for (Comparison.Table table : comparison.tables()) {
            List<Comparison.Line> lines = table.lines();
            // A rare state's ratios without intervals would only draw the eye.
            if (!lines.isEmpty()
                    && (table.commonest() || !Double.isNaN(lines.getFirst().low()))) {
                String state = table.commonest()
                        ? ""
                        : table.state().map(Control::inWords).orElse("");
                benchmarks
                        .computeIfAbsent(List.of(table.name(), table.baseline()), _ -> new ArrayList<>())
                        .add(new Candidate(
                                table.candidate(),
                                Math.max(0, names.indexOf(table.candidate())),
                                state,
                                table.launchesOfB(),
                                lines));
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
