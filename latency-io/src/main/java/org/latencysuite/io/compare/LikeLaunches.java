package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;

/**
 * The launches of two sides that can be compared with each other, being of one state of the machine.
 *
 * @param state that state, unless it is unknown, or the pairs of several are taken together
 * @param inBlocks whether the sides alternated, so that the launches at one index of the two lists are a pair
 * @param usesControl whether the control is known and counts
 */
record LikeLaunches(Optional<Control> state, List<Curve> a, List<Curve> b, boolean inBlocks, boolean usesControl) {
    /** How many blocks a launch waits for a partner in its state. */
    private static final int MOST_BLOCKS_APART = 8;

    /** A busy sibling thread slows MPI by up to this many times as much as the control's arithmetic. */
    private static final double TIME_PER_ARITHMETIC = 3;

    /** Returns those of each state that both sides have, the commonest first. The choice rests on the control alone. */
    static List<LikeLaunches> of(Matching.Match match, Criteria criteria) {
        boolean usesControl = criteria.usesControl() && haveControls(match);
        Function<Curve, Optional<Control>> control = launch -> usesControl ? launch.control() : Optional.empty();
        List<List<Curve>> blocks = blocksOf(match);
        return blocks.isEmpty()
                ? ofSets(match.a().launches(), match.b().launches(), control)
                : ofBlocks(blocks, control);
    }

    /** Takes the pairs of several states together. Each ratio is still of two launches in one state. */
    static LikeLaunches together(List<LikeLaunches> states) {
        return new LikeLaunches(
                Optional.empty(),
                states.stream().flatMap(state -> state.a.stream()).toList(),
                states.stream().flatMap(state -> state.b.stream()).toList(),
                true,
                true);
    }

    static boolean haveControls(Matching.Match match) {
        return Stream.of(match.a(), match.b())
                .flatMap(side -> side.launches().stream())
                .allMatch(launch -> launch.control().isPresent());
    }

    /** Returns the two launches of each block that both sides had a part in. */
    static List<List<Curve>> blocksOf(Matching.Match match) {
        Function<Curve, List<Object>> block =
                launch -> List.of(Facts.VERSUS.in(launch.facts()), Facts.BLOCK.in(launch.facts()));
        Map<List<Object>, Curve> ofA = new HashMap<>();
        match.a().launches().forEach(launch -> ofA.put(block.apply(launch), launch));
        List<List<Curve>> blocks = new ArrayList<>();
        for (Curve launch : match.b().launches()) {
            Curve partner = ofA.remove(block.apply(launch));
            if (partner != null && !Facts.SIDE.in(partner.facts()).equals(Facts.SIDE.in(launch.facts()))) {
                blocks.add(List.of(partner, launch));
            }
        }
        return blocks;
    }

    static Optional<Control> stateOf(List<Curve> launches) {
        List<Control> controls =
                launches.stream().flatMap(launch -> launch.control().stream()).toList();
        return controls.isEmpty() ? Optional.empty() : Optional.of(Control.median(controls));
    }

    int count() {
        return Math.min(a.size(), b.size());
    }

    /**
     * Returns the factors by which the machine alone may have sped the candidate up, and slowed it. In blocks, chance
     * decides which side it favours, so the interval has that already.
     */
    Estimate.Interval machinesPart() {
        if (inBlocks || state.isEmpty()) {
            return new Estimate.Interval(1, 1);
        }
        Control ofA = stateOf(a).orElseThrow();
        Control ofB = stateOf(b).orElseThrow();
        DoubleSummaryStatistics factors = DoubleStream.of(
                        1,
                        ofB.cacheLineMicroseconds() / ofA.cacheLineMicroseconds(),
                        Math.pow(ofB.arithmeticMicroseconds() / ofA.arithmeticMicroseconds(), TIME_PER_ARITHMETIC))
                .filter(Double::isFinite)
                .summaryStatistics();
        return new Estimate.Interval(factors.getMin(), factors.getMax());
    }

    /** One size's clean times on each side. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Times(double[] a, double[] b, Estimate estimate) {}

    /** Returns the sizes that have clean times on both sides. */
    SortedMap<Long, Times> times(Map<List<Number>, Long> depths) {
        SortedMap<Long, Times> times = new TreeMap<>();
        if (!inBlocks) {
            Map<Long, double[]> ofB = Series.timesOf(b);
            Series.timesOf(a).forEach((bytes, own) -> {
                double[] other = ofB.get(bytes);
                if (other != null) {
                    times.put(bytes, new Times(own, other, new Shift(own, other, depths)));
                }
            });
            return times;
        }
        record Block(double a, double b, double control) {}
        Map<Long, List<Block>> bySize = new HashMap<>();
        for (int i = 0; i < a.size(); i++) {
            double control = !usesControl
                    ? 0
                    : Math.log(Facts.ARITHMETIC.in(b.get(i).facts())
                            / Facts.ARITHMETIC.in(a.get(i).facts()));
            Map<Long, double[]> ofB = Series.timesOf(List.of(b.get(i)));
            for (Curve.Point point : a.get(i).points()) {
                double[] other = ofB.get(point.bytes());
                if (other != null) {
                    bySize.computeIfAbsent(point.bytes(), _ -> new ArrayList<>())
                            .add(new Block(point.microseconds(), other[0], control));
                }
            }
        }
        bySize.forEach((bytes, blocks) -> times.put(
                bytes,
                new Times(
                        blocks.stream().mapToDouble(Block::a).toArray(),
                        blocks.stream().mapToDouble(Block::b).toArray(),
                        new BlockRatio(
                                blocks.stream()
                                        .mapToDouble(block -> Math.log(block.b / block.a))
                                        .toArray(),
                                blocks.stream().mapToDouble(Block::control).toArray()))));
        return times;
    }

    private static List<LikeLaunches> ofBlocks(List<List<Curve>> blocks, Function<Curve, Optional<Control>> control) {
        List<List<Curve>> pairs = new ArrayList<>();
        List<List<Curve>> waiting = List.of(new ArrayList<>(), new ArrayList<>());
        for (List<Curve> block : blocks) {
            if (canPair(block.getFirst(), block.getLast(), control)) {
                pairs.add(block);
                continue;
            }
            // The state changed within the block. Each launch may still find its like when the block is taken again.
            for (int side = 0; side < 2; side++) {
                Curve launch = block.get(side);
                List<Curve> others = waiting.get(1 - side);
                Optional<Curve> partner = others.reversed().stream()
                        .filter(other -> canPair(other, launch, control))
                        .findFirst();
                if (partner.isPresent()) {
                    others.remove(partner.get());
                    pairs.add(side == 0 ? List.of(launch, partner.get()) : List.of(partner.get(), launch));
                } else {
                    waiting.get(side).add(launch);
                }
            }
        }
        return Control.states(pairs, pair -> control.apply(pair.getFirst()).flatMap(_ -> stateOf(pair))).stream()
                .map(state -> of(
                        state.stream().map(List::getFirst).toList(),
                        state.stream().map(List::getLast).toList(),
                        true,
                        control))
                .toList();
    }

    private static boolean canPair(Curve earlier, Curve later, Function<Curve, Optional<Control>> control) {
        return Facts.VERSUS.in(earlier.facts()).equals(Facts.VERSUS.in(later.facts()))
                && Facts.BLOCK.in(later.facts()) - Facts.BLOCK.in(earlier.facts()) <= MOST_BLOCKS_APART
                && control.apply(earlier)
                        .flatMap(first -> control.apply(later).map(first::resembles))
                        .orElse(true);
    }

    private static List<LikeLaunches> ofSets(List<Curve> a, List<Curve> b, Function<Curve, Optional<Control>> control) {
        record Launch(Curve curve, boolean ofA) {}
        List<Launch> all = Stream.concat(
                        a.stream().map(curve -> new Launch(curve, true)),
                        b.stream().map(curve -> new Launch(curve, false)))
                .toList();
        return Control.states(all, launch -> control.apply(launch.curve)).stream()
                .map(state -> state.stream()
                        .collect(Collectors.partitioningBy(
                                Launch::ofA, Collectors.mapping(Launch::curve, Collectors.toList()))))
                .map(sides ->
                        of(sides.getOrDefault(true, List.of()), sides.getOrDefault(false, List.of()), false, control))
                .filter(like -> like.count() > 0)
                .filter(like -> like.state.isEmpty()
                        || stateOf(like.a)
                                .orElseThrow()
                                .resembles(stateOf(like.b).orElseThrow()))
                .sorted(Comparator.comparingInt(LikeLaunches::count).reversed())
                .toList();
    }

    private static LikeLaunches of(
            List<Curve> a, List<Curve> b, boolean inBlocks, Function<Curve, Optional<Control>> control) {
        List<Curve> both = Stream.concat(a.stream(), b.stream()).toList();
        Optional<Control> state = control.apply(both.getFirst()).flatMap(_ -> stateOf(both));
        return new LikeLaunches(state, a, b, inBlocks, state.isPresent());
    }
}
