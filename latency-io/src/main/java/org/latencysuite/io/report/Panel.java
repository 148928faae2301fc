package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.internal.Modes;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.layout.PairFacts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Pattern;

/**
 * One pair of charts: a benchmark that several sides have, or else all the benchmarks of one pattern that only one has.
 *
 * @param rareLaunches how many are left out, being in a state of the machine that their side was seldom in
 */
record Panel(String name, String meaning, int rareLaunches, List<Line> lines) {
    private static final double SMALLEST_SHARE_OF_A_STATE = 0.2;

    /**
     * The launches of one benchmark and side in one state. With several, its band is from the fastest to the slowest;
     * with one, the interval.
     *
     * @param colour that of its side, or one of its own where the side has several lines in the panel
     * @param state which of the panel's states it is in, from 0
     * @param floor the cache line's time in that state, which no ping-pong between those cores can beat; or NaN
     */
    record Line(
            String name,
            String fullName,
            int colour,
            int state,
            double floor,
            String band,
            List<Mark> marks,
            Map<String, String> facts,
            List<String> warnings,
            List<String> findings) {}

    record Mark(long bytes, double time, double low, double high, double bandwidth) {}

    /** The launches of one benchmark on one side. The pairs of a survey count as launches. */
    record Pool(int side, Pattern pattern, Map<String, String> traits, List<Curve> curves) {
        List<Object> benchmark() {
            return List.of(pattern, Facts.subject(traits));
        }

        Map<String, String> words() {
            Map<String, String> words = Names.subjectWords(traits);
            words.keySet().retainAll(traits.keySet());
            return words;
        }
    }

    static List<Panel> of(List<Side> sides) {
        List<Pool> pools = pools(sides);
        Map<List<Object>, Set<Integer>> sidesOfBenchmarks = pools.stream()
                .collect(Collectors.groupingBy(Pool::benchmark, Collectors.mapping(Pool::side, Collectors.toSet())));
        Predicate<Pool> isShared = pool ->
                sidesOfBenchmarks.getOrDefault(pool.benchmark(), Set.of()).size() > 1;
        return pools.stream()
                .collect(Collectors.groupingBy(
                        pool -> isShared.test(pool) ? pool.benchmark() : List.of(pool.pattern),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(together -> of(together, sides))
                .toList();
    }

    static List<Pool> pools(List<Side> sides) {
        Map<List<Object>, Pool> pools = new LinkedHashMap<>();
        for (int i = 0; i < sides.size(); i++) {
            int side = i;
            Function<Curve, Pool> poolOf = curve -> {
                Map<String, String> traits = traits(curve);
                return pools.computeIfAbsent(
                        List.of(side, curve.pattern(), traits),
                        _ -> new Pool(side, curve.pattern(), traits, new ArrayList<>()));
            };
            Map<String, Pool> poolOfSurvey = new HashMap<>();
            for (Curve curve : sides.get(side).curves()) {
                // A large survey's pairs all go to one pool, which is found once.
                Pool pool = curve.facts() instanceof PairFacts pair
                        ? poolOfSurvey.computeIfAbsent(Facts.RUN.in(pair), _ -> poolOf.apply(curve))
                        : poolOf.apply(curve);
                pool.curves.add(curve);
            }
        }
        return List.copyOf(pools.values());
    }

    private static Panel of(List<Pool> pools, List<Side> sides) {
        Pool first = pools.getFirst();
        boolean oneBenchmark = pools.stream().map(Pool::benchmark).distinct().count() == 1;
        boolean oneLineASide = pools.stream().map(Pool::side).distinct().count() == pools.size();
        List<String> names = Names.of(pools.stream()
                .map(pool -> {
                    Map<String, String> words = oneBenchmark && sides.size() > 1 ? new LinkedHashMap<>() : pool.words();
                    words.put("side", sides.get(pool.side).name());
                    return words;
                })
                .toList());
        String name = oneBenchmark
                ? String.join(" ", first.words().values()) + " (" + first.pattern.label() + ")"
                : first.pattern.label();
        List<List<Curve>> states = Control.states(
                pools.stream()
                        .flatMap(pool -> pool.curves.stream())
                        .filter(curve -> !Lineup.isSurvey(curve))
                        .toList(),
                Curve::control);
        IdentityHashMap<Curve, Integer> stateOf = new IdentityHashMap<>();
        List<Optional<Control>> controls = new ArrayList<>();
        for (List<Curve> state : states) {
            state.forEach(curve -> stateOf.put(curve, controls.size()));
            List<Control> known =
                    state.stream().flatMap(curve -> curve.control().stream()).toList();
            controls.add(known.isEmpty() ? Optional.empty() : Optional.of(Control.median(known)));
        }
        List<Line> lines = new ArrayList<>();
        int rare = 0;
        for (int i = 0; i < pools.size(); i++) {
            Pool pool = pools.get(i);
            int colour = oneLineASide ? pool.side : sides.size() == 1 ? i : sides.size() + i;
            String fullName = names.get(i) + (oneBenchmark && sides.size() > 1 ? ", " + name : "");
            Map<Integer, List<Curve>> byState = pool.curves.stream()
                    .collect(Collectors.groupingBy(
                            curve -> stateOf.getOrDefault(curve, 0), TreeMap::new, Collectors.toList()));
            int most = byState.values().stream().mapToInt(List::size).max().orElseThrow();
            for (Map.Entry<Integer, List<Curve>> state : byState.entrySet()) {
                List<Curve> curves = state.getValue();
                if (curves.size() < Math.min(most, SMALLEST_SHARE_OF_A_STATE * pool.curves.size())) {
                    rare += curves.size();
                    continue;
                }
                Optional<Control> control = stateOf.containsKey(curves.getFirst())
                        ? curves.getFirst().control().flatMap(_ -> controls.get(state.getKey()))
                        : Optional.empty();
                String when = states.size() > 1
                        ? control.map(known -> " while " + known.inWords()).orElse("")
                        : "";
                double floor = control.filter(_ -> pool.pattern == Pattern.PING_PONG)
                        .map(Control::cacheLineMicroseconds)
                        .orElse(Double.NaN);
                lines.add(line(names.get(i), fullName + when, colour, state.getKey(), floor, curves));
            }
        }
        return new Panel(name, first.pattern.timeMeans(), rare, lines);
    }

    /** The pairs of a survey make one line. */
    private static Map<String, String> traits(Curve curve) {
        Map<String, String> traits = Facts.traits(curve.facts());
        if (Lineup.isSurvey(curve)) {
            traits.keySet().removeIf(name -> Facts.named(name).orElseThrow().origin() == Fact.Origin.RANK);
            Stream.of(Facts.FIRST_RANK, Facts.SECOND_RANK, Facts.HOSTS, Facts.TRANSPORT, Facts.CORES)
                    .forEach(ofOnePair -> traits.remove(ofOnePair.name()));
            Facts.ARRANGEMENT.put(traits, Facts.PAIRS.in(traits) > 0 ? Arrangement.PARTNERS : Arrangement.ALL_PAIRS);
        }
        return traits;
    }

    private static Line line(String name, String fullName, int colour, int state, double floor, List<Curve> launches) {
        Curve first = launches.getFirst();
        boolean hasInterval = first.points().stream().anyMatch(point -> !Double.isNaN(point.intervalPercent()));
        String band = launches.size() > 1
                ? "from the fastest to the slowest " + (Lineup.isSurvey(first) ? "pair" : "launch")
                : hasInterval ? "the 95% interval within one launch" : "";
        List<String> warnings = Stream.concat(
                        launches.stream().flatMap(curve -> curve.warnings().stream()),
                        launches.stream()
                                .flatMap(curve -> curve.disturbances().stream())
                                .map(kind -> "A JVM " + kind.label() + " fell inside a sample."))
                .distinct()
                .toList();
        // Those of variants stand under their chart, and a change of state within one launch of many is no news.
        List<String> findings = launches.stream()
                .filter(curve -> Facts.ARRANGEMENT.in(curve.facts()) != Arrangement.INTERLEAVED)
                .flatMap(curve -> curve.findings().stream())
                .filter(finding -> launches.size() == 1 || !(finding instanceof Finding.StateChange))
                .distinct()
                .flatMap(finding -> finding.inWords().stream())
                .toList();
        return new Line(
                name, fullName, colour, state, floor, band, marks(launches), facts(launches), warnings, findings);
    }

    private static List<Mark> marks(List<Curve> launches) {
        Curve first = launches.getFirst();
        Map<Long, Double> reaches = new HashMap<>();
        first.points().forEach(point -> reaches.put(point.bytes(), point.intervalPercent() / 100));
        List<Mark> marks = new ArrayList<>();
        Series.timesOf(launches).forEach((bytes, times) -> {
            double middle = Modes.middleOf(times);
            double reach = launches.size() > 1
                            || reaches.getOrDefault(bytes, Double.NaN).isNaN()
                    ? 0
                    : reaches.getOrDefault(bytes, 0.0);
            marks.add(new Mark(
                    bytes,
                    middle,
                    StatUtils.min(times) * Math.max(1 - reach, 1 / (1 + reach) / 2),
                    StatUtils.max(times) * (1 + reach),
                    first.pattern().megabytesPerSecond(bytes, middle)));
        });
        return marks;
    }

    private static Map<String, String> facts(List<Curve> launches) {
        Map<String, Set<String>> facts = new TreeMap<>();
        Set<Object> partsSeen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Curve curve : launches) {
            // Only a few values of a fact are shown, so a pair that has nothing new but its numbers adds none.
            if (!(curve.facts() instanceof PairFacts pair) || partsSeen.addAll(pair.sharedParts())) {
                curve.facts()
                        .forEach((key, value) -> facts.computeIfAbsent(key, _ -> new LinkedHashSet<>())
                                .add(value));
            }
        }
        Map<String, String> shown =
                new LinkedHashMap<>(Map.of("file", launches.getFirst().file().toString()));
        shown.put("launches", Integer.toString(launches.size()));
        facts.forEach((key, values) -> shown.put(
                key,
                values.stream().limit(4).collect(Collectors.joining(" | ")) + (values.size() > 4 ? " | ..." : "")));
        return shown;
    }
}
