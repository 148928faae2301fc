package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.layout.SizeWords;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;

/** Says of one match what its ratios don't show: what else differs, what was left out, and what can't be known. */
record Caveats(Matching.Match match, Criteria criteria) {
    List<String> differences() {
        return Conditions.differing(List.of(match.a().launches(), match.b().launches())).stream()
                .map(difference -> difference.name() + ": " + match.baseline() + " has " + difference.of(0) + "; "
                        + match.candidate() + " has " + difference.of(1))
                .toList();
    }

    List<String> notes(List<LikeLaunches> states) {
        List<String> notes = new ArrayList<>();
        int blocks = LikeLaunches.blocksOf(match).size();
        int usedOfA = states.stream().mapToInt(state -> state.a().size()).sum();
        int usedOfB = states.stream().mapToInt(state -> state.b().size()).sum();
        String sides = match.baseline() + " and " + match.candidate();
        if (blocks > usedOfA && usedOfA > 0) {
            notes.add("The machine changed state, so " + (blocks - usedOfA) + " of the " + blocks + " launches of "
                    + match.candidate() + " have no launch of " + match.baseline()
                    + " in their state, and are set aside.");
        } else if (blocks == 0
                && usedOfA > 0
                && usedOfA + usedOfB
                        < match.a().launches().size() + match.b().launches().size()) {
            notes.add((match.a().launches().size() - usedOfA) + " launches of " + match.baseline() + " and "
                    + (match.b().launches().size() - usedOfB) + " of " + match.candidate()
                    + " are set aside: the other side has none in their state of the machine.");
        }
        if (blocks == 0 && !LikeLaunches.haveControls(match)) {
            notes.add(
                    "Not all launches of " + sides + " record the machine's state. So a difference may be the"
                            + " machine's, such as where the cores lay, its clock speed or its load, and that may also hide one.");
        } else if (!criteria.usesControl()) {
            notes.add(
                    "The control is ignored, so any difference between the machines counts as one between the sides.");
        } else if (blocks == 0 && Facts.HOSTS.in(match.a().traits()).equals("two")) {
            notes.add("The control can't see a network's load, which may have differed between " + sides + ".");
        }
        warnings(match.baseline(), match.a(), notes);
        warnings(match.candidate(), match.b(), notes);
        return notes;
    }

    String noCommonState() {
        Control ofA = commonestState(match.a());
        Control ofB = commonestState(match.b());
        String change = ofA.resembles(ofB)
                ? "it changed state within every block"
                : "for " + match.candidate() + ", " + ofA.differenceTo(ofB);
        return "The machine differed between " + match.baseline() + " and " + match.candidate() + ": " + change
                + ". So their times can't be compared. "
                + (LikeLaunches.blocksOf(match).isEmpty() ? "Alternate their launches, as latency versus does. " : "")
                + "To compare two machines or placements on purpose, add --ignore-control.";
    }

    /** Finds the sizes that either side has, and that aren't among those compared. */
    List<String> missingSizes(Set<Long> compared) {
        Set<Long> ofA = match.a().sizes();
        Set<Long> ofB = match.b().sizes();
        Map<Boolean, List<String>> byHavingBoth = Stream.concat(ofA.stream(), ofB.stream())
                .distinct()
                .sorted()
                .filter(bytes -> !compared.contains(bytes))
                .collect(Collectors.groupingBy(
                        bytes -> ofA.contains(bytes) && ofB.contains(bytes),
                        TreeMap::new,
                        Collectors.mapping(SizeWords::of, Collectors.toList())));
        List<String> problems = new ArrayList<>();
        byHavingBoth.forEach((both, sizes) -> problems.add("Of " + match.name()
                + (both
                        ? ", one side's rows are all spoilt at " + Conditions.few(sizes)
                                + ". Measure them again while nothing else uses the cores."
                        : ", only one side has the sizes " + Conditions.few(sizes)
                                + ". Measure the same sizes on both.")));
        return problems;
    }

    private static Control commonestState(Series series) {
        return LikeLaunches.stateOf(
                        Control.states(series.launches(), Curve::control).getFirst())
                .orElseThrow();
    }

    private static void warnings(String side, Series series, List<String> into) {
        series.launches().stream()
                .flatMap(launch -> launch.warnings().stream())
                .distinct()
                .forEach(warning -> into.add("Warning in " + side + ": " + warning));
    }
}
