package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Modes;
import org.latencysuite.io.internal.RankMeans;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.read.Curve;

/** Gives each size of some matched benchmarks its verdict, and finds what is missing where there is none. */
final class Judge {
    private static final double ERROR = 0.05;

    /** After so many blocks that gave nothing to compare, more won't either. */
    private static final int MOST_FRUITLESS_BLOCKS = 12;

    private final Criteria criteria;
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Comparison.Table> tables = new ArrayList<>();
    private final List<Shortfall> shortfalls = new ArrayList<>();
    private final Set<String> losers = new HashSet<>();
    private final Map<String, Set<Doubt>> doubts = new HashMap<>();
    private long claims;

    /** Why more launches of a candidate would help. */
    private enum Doubt {
        /** A regression isn't ruled out at some size. */
        NOT_PASSED,
        /** Some size looks slower or faster, and isn't yet shown to be. */
        LOOKS_DIFFERENT
    }

    Judge(Criteria criteria) {
        this.criteria = criteria;
    }

    static Judge of(List<Side> sides, Criteria criteria) {
        if (sides.size() < 2) {
            throw new IllegalArgumentException(
                    "A comparison takes two sides or more, and there are " + sides.size() + ".");
        }
        Judge judge = new Judge(criteria);
        Side.failures(sides.getFirst().curves())
                .values()
                .forEach(failed -> failed.forEach((name, cause) ->
                        judge.problems.add("The side " + name + " failed, and is left out: " + cause)));
        Side first = sides.getFirst();
        List<Matching.Match> matches = new ArrayList<>();
        for (Side side : sides.subList(1, sides.size())) {
            Matching matching = Matching.of(first.name(), seriesOf(first, side), side.name(), seriesOf(side, first));
            matches.addAll(matching.matches());
            judge.problems.addAll(matching.problems());
            judge.notes.addAll(matching.notes());
        }
        sides.forEach(side -> judge.requireWhole(side.curves()));
        judge.judge(matches);
        return judge;
    }

    private static List<Series> seriesOf(Side side, Side other) {
        return Series.toCompare(Surveys.toCompare(RankMeans.beside(side.curves(), other.curves())));
    }

    Comparison comparison() {
        return new Comparison(tables, List.copyOf(problems), List.copyOf(notes), criteria);
    }

    /** Returns whether more launches could change a candidate's verdict, or give one to a size that is wanted. */
    boolean isOpen(String candidate, boolean everySize) {
        Set<Doubt> left = doubts.getOrDefault(candidate, Set.of());
        return (losers.contains(candidate) && !everySize) ? left.contains(Doubt.LOOKS_DIFFERENT) : !left.isEmpty();
    }

    void addProblem(String problem) {
        problems.add(problem);
    }

    /** Objects to runs that are cut off, or that lack some of their benchmarks as one does that died between two. */
    void requireWhole(List<Curve> curves) {
        Map<String, Set<Integer>> benchmarksOfRuns = new HashMap<>();
        curves.forEach(curve -> benchmarksOfRuns
                .computeIfAbsent(Facts.RUN.in(curve.facts()), _ -> new HashSet<>())
                .add(Facts.BENCHMARK.in(curve.facts())));
        for (Curve curve : curves) {
            int planned = Facts.BENCHMARKS.in(curve.facts());
            int found = benchmarksOfRuns
                    .getOrDefault(Facts.RUN.in(curve.facts()), Set.of())
                    .size();
            if (!curve.whole() || (planned > 0 && found != planned)) {
                problems.add(curve.file() + " has a run that did not finish, or one with an unsupported benchmark."
                        + " Remove it, or measure again.");
            }
        }
    }

    /** Takes all matches at once, since they share the error. */
    void judge(List<Matching.Match> matches) {
        Map<List<Number>, Long> depths = new HashMap<>();
        List<Evidence> evidence = matches.stream()
                .map(match -> Evidence.of(match, criteria, depths))
                .toList();
        claims = evidence.stream().mapToLong(Evidence::possibleClaims).sum();
        for (int i = 0; i < matches.size(); i++) {
            judge(matches.get(i), evidence.get(i).toShow());
        }
        // What a candidate lacks for a pass is moot once it has lost.
        shortfalls.removeIf(shortfall -> losers.contains(shortfall.candidate()));
        problems.addAll(Shortfall.inWords(shortfalls));
        if (claims == 0 && problems.isEmpty()) {
            problems.add("The sides have no size in common.");
        }
    }

    private void judge(Matching.Match match, List<Evidence.Part> states) {
        int blocks = LikeLaunches.blocksOf(match).size();
        Caveats caveats = new Caveats(match, criteria);
        notes.addAll(caveats.notes(states.stream().map(Evidence.Part::launches).toList()));
        List<String> gaps = states.isEmpty()
                ? List.of(caveats.noCommonState())
                : caveats.missingSizes(states.getFirst().times().keySet());
        problems.addAll(gaps);
        if (!gaps.isEmpty() && blocks < MOST_FRUITLESS_BLOCKS) {
            doubt(match, Doubt.NOT_PASSED);
        }
        for (int i = 0; i < states.size(); i++) {
            LikeLaunches launches = states.get(i).launches();
            tables.add(new Comparison.Table(
                    match.name(),
                    match.baseline(),
                    match.candidate(),
                    launches.state(),
                    i == 0,
                    launches.inBlocks(),
                    launches.a().size(),
                    launches.b().size(),
                    i == 0 ? caveats.differences() : List.of(),
                    lines(match, states.get(i), i == 0)));
        }
    }

    private List<Comparison.Line> lines(Matching.Match match, Evidence.Part evidence, boolean commonest) {
        double limit = criteria.limit();
        Estimate.Interval machine = evidence.launches().machinesPart();
        Shortfall shortfall = new Shortfall(match, evidence.launches(), commonest, criteria);
        boolean frequent = commonest
                || 3 * evidence.launches().count() >= match.b().launches().size();
        List<Comparison.Line> lines = new ArrayList<>();
        evidence.times().forEach((bytes, times) -> {
            Estimate estimate = times.estimate();
            double ratio = estimate.ratio();
            // Any one size may raise an alarm, so their errors add up. Passing takes every size, so there they don't.
            double errorOfClaim = ERROR / (double) Math.max(1, claims);
            boolean beyond = ratio > limit || ratio < 1 / limit;
            Estimate.Interval sampled = estimate.interval(errorOfClaim).exists()
                    ? estimate.interval(beyond ? errorOfClaim : 2 * ERROR)
                    : Estimate.Interval.NONE;
            Estimate.Interval interval =
                    new Estimate.Interval(sampled.low() / machine.high(), sampled.high() / machine.low());
            Verdict verdict = verdict(ratio, interval);
            lines.add(line(bytes, times, interval, verdict));
            if (verdict == Verdict.SLOWER) {
                losers.add(match.candidate());
            }
            if (verdict == Verdict.CANNOT_TELL
                    && (commonest || estimate.atFirstSight(2 * ERROR).low() / machine.high() > limit)) {
                shortfall.add(bytes, estimate, sampled, estimate.fewest(errorOfClaim));
                doubt(match, Doubt.NOT_PASSED);
            }
            if (frequent && beyond && verdict != Verdict.SLOWER && verdict != Verdict.FASTER) {
                Estimate.Interval glance = estimate.atFirstSight(ERROR);
                if (glance.low() > 1 || glance.high() < 1) {
                    doubt(match, Doubt.LOOKS_DIFFERENT);
                }
            }
        });
        shortfalls.add(shortfall);
        return lines;
    }

    private Verdict verdict(double ratio, Estimate.Interval interval) {
        double limit = criteria.limit();
        if (ratio > limit && interval.low() > 1) {
            return Verdict.SLOWER;
        } else if (ratio < 1 / limit && interval.high() < 1) {
            return Verdict.FASTER;
        } else if (interval.high() < limit) {
            return interval.low() > 1 / limit ? Verdict.SAME : Verdict.NO_SLOWER;
        }
        return Verdict.CANNOT_TELL;
    }

    /**
     * The two medians needn't have the ratio, so with one mode each, both times come from all launches, scaled by it.
     */
    private static Comparison.Line line(
            long bytes, LikeLaunches.Times times, Estimate.Interval interval, Verdict verdict) {
        double ratio = times.estimate().ratio();
        List<Double> a = Modes.of(times.a());
        List<Double> b = Modes.of(times.b());
        if (a.size() == 1 && b.size() == 1) {
            double typical = Modes.middleOf(DoubleStream.concat(
                            Arrays.stream(times.a()), Arrays.stream(times.b()).map(time -> time / ratio))
                    .toArray());
            a = List.of(typical);
            b = List.of(typical * ratio);
        }
        return new Comparison.Line(bytes, a, b, ratio, interval.low(), interval.high(), verdict);
    }

    private void doubt(Matching.Match match, Doubt doubt) {
        doubts.computeIfAbsent(match.candidate(), _ -> EnumSet.noneOf(Doubt.class))
                .add(doubt);
    }
}
