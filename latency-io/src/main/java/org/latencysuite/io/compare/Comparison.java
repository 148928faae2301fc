package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Timing;

/**
 * System B beside system A. Launches differ far more than samples within one do, so each launch counts as one value:
 * its median. A size is slower or faster when its interval excludes 1 and its ratio is beyond the threshold. The
 * intervals hold together with 95% confidence, so equal systems raise a false alarm in at most one comparison of 20.
 *
 * @param tables one for each benchmark that both sides have
 * @param problems what keeps the comparison from passing, each with what is needed
 */
public record Comparison(List<Table> tables, List<String> problems) {
    private static final double ERROR = 0.05;

    /** Copies the lists. */
    public Comparison {
        tables = List.copyOf(tables);
        problems = List.copyOf(problems);
    }

    /**
     * One benchmark.
     *
     * @param name what it is
     * @param launchesOfA how many launches A has
     * @param launchesOfB how many B has
     * @param differences the conditions that both sides state and that differ, and either side's warnings
     * @param lines the sizes that both have
     */
    public record Table(String name, int launchesOfA, int launchesOfB, List<String> differences, List<Line> lines) {
        /** Copies the lists. */
        public Table {
            differences = List.copyOf(differences);
            lines = List.copyOf(lines);
        }
    }

    /**
     * One size.
     *
     * @param bytes the size
     * @param a the median over A's launches, in microseconds
     * @param b that over B's
     * @param ratio B's time divided by A's, as the median over all pairs of launches
     * @param low the lower end of its interval; NaN with too few launches
     * @param high the upper end
     * @param verdict what follows
     */
    public record Line(long bytes, double a, double b, double ratio, double low, double high, Verdict verdict) {}

    /** Compares B with A. Differences within the threshold, in percent, count as the same. */
    public static Comparison of(List<Curve> a, List<Curve> b, double thresholdPercent) {
        if (!(thresholdPercent > 0 && Double.isFinite(thresholdPercent))) {
            throw new IllegalArgumentException("The threshold must be above 0 percent: " + thresholdPercent);
        }
        Matching matching = Matching.of(Series.of(Surveys.toCompare(a)), Series.of(Surveys.toCompare(b)));
        Set<String> problems = new LinkedHashSet<>(matching.problems());
        Stream.concat(a.stream(), b.stream())
                .filter(curve -> !curve.whole())
                .forEach(curve -> problems.add(unfinished(curve)));
        Stream.of(a, b).forEach(side -> problems.addAll(cutShort(side)));
        long sizes = matching.matches().stream()
                .mapToLong(match -> match.a().times().keySet().stream()
                        .filter(match.b().times()::containsKey)
                        .count())
                .sum();
        Judge judge = new Judge(1 + thresholdPercent / 100, Math.max(1, sizes), problems);
        List<Table> tables = matching.matches().stream().map(judge::table).toList();
        if (sizes == 0 && problems.isEmpty()) {
            problems.add("The two sides have no size in common.");
        }
        return new Comparison(tables, List.copyOf(problems));
    }

    /**
     * Returns slower if any size is; else can't tell if there are problems; else faster or no slower if any size is;
     * else same.
     */
    public Verdict verdict() {
        Set<Verdict> found = tables.stream()
                .flatMap(table -> table.lines.stream())
                .map(Line::verdict)
                .collect(Collectors.toSet());
        if (found.contains(Verdict.SLOWER)) {
            return Verdict.SLOWER;
        }
        return !problems.isEmpty()
                ? Verdict.CANNOT_TELL
                : Stream.of(Verdict.FASTER, Verdict.NO_SLOWER)
                        .filter(found::contains)
                        .findFirst()
                        .orElse(Verdict.SAME);
    }

    /** Finds the runs that lack some of their benchmarks, as one does that died between two. */
    private static List<String> cutShort(List<Curve> side) {
        return side.stream()
                .filter(curve -> Facts.BENCHMARKS.in(curve.facts()) > 0)
                .collect(Collectors.groupingBy(
                        curve -> Facts.RUN.in(curve.facts()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(run -> run.stream()
                                .map(curve -> Facts.BENCHMARK.in(curve.facts()))
                                .distinct()
                                .count()
                        != Facts.BENCHMARKS.in(run.getFirst().facts()))
                .map(run -> unfinished(run.getFirst()))
                .toList();
    }

    private static String unfinished(Curve curve) {
        return curve.file()
                + " has a run that did not finish, or one with an unsupported benchmark. Remove it, or measure again.";
    }

    private static final class Judge {
        private final double limit;
        private final long sizes;
        private final Set<String> problems;
        private final Map<List<Number>, Long> depths = new HashMap<>();

        Judge(double limit, long sizes, Set<String> problems) {
            this.limit = limit;
            this.sizes = sizes;
            this.problems = problems;
        }

        Table table(Matching.Match match) {
            SortedMap<Long, double[]> a = match.a().times();
            SortedMap<Long, double[]> b = match.b().times();
            String name = Stream.of(match.a(), match.b())
                    .map(Matching::name)
                    .distinct()
                    .collect(Collectors.joining(" against "));
            Set<Long> spoilt = new TreeSet<>(match.a().onlySpoilt());
            spoilt.addAll(match.b().onlySpoilt());
            if (!spoilt.isEmpty()) {
                problems.add("Of " + name + ", one side's rows are all spoilt at the sizes " + few(spoilt)
                        + ". Measure them again while nothing else uses the cores.");
            }
            List<Long> lonely = Stream.concat(a.keySet().stream(), b.keySet().stream())
                    .filter(bytes -> (!a.containsKey(bytes) || !b.containsKey(bytes)) && !spoilt.contains(bytes))
                    .sorted()
                    .toList();
            if (!lonely.isEmpty()) {
                problems.add("Of " + name + ", only one side has the sizes " + few(lonely)
                        + ". Measure the same sizes on both.");
            }
            List<Line> lines = new ArrayList<>();
            List<Long> open = new ArrayList<>();
            a.forEach((bytes, ofA) -> {
                double[] ofB = b.get(bytes);
                if (ofB != null) {
                    lines.add(line(bytes, ofA, ofB, open));
                }
            });
            if (!open.isEmpty()) {
                problems.add("Of " + name + ", the launches differ too much to rule out a regression at the sizes "
                        + few(open) + ". Take more launches, or a wider threshold.");
            }
            return new Table(
                    name, match.a().launches().size(), match.b().launches().size(), differences(match), lines);
        }

        private Line line(long bytes, double[] a, double[] b, List<Long> open) {
            Shift shift = new Shift(a, b);
            long depth = depth(a.length, b.length, ERROR / 2 / (double) sizes);
            double ratio = shift.ratio();
            double low = shift.low(depth);
            double high = shift.high(depth);
            Verdict verdict = Verdict.CANNOT_TELL;
            if (depth == 0) {
                int needed = 2;
                while (depth(needed, needed, ERROR / 2 / (double) sizes) == 0) {
                    needed++;
                }
                problems.add("There are too few launches for a verdict on " + sizes + (sizes == 1 ? " size" : " sizes")
                        + ". Each side needs " + needed + " or more: repeat the run, as latency run --launches "
                        + Math.max(10, needed) + " does.");
            } else if (low > 1 && ratio > limit) {
                verdict = Verdict.SLOWER;
            } else if (high < 1 && ratio < 1 / limit) {
                verdict = Verdict.FASTER;
            } else {
                // Passing takes every size, so these one-sided tests need no correction for their number.
                long single = depth(a.length, b.length, ERROR);
                if (!(shift.high(single) < limit)) {
                    open.add(bytes);
                } else {
                    verdict = shift.low(single) > 1 / limit ? Verdict.SAME : Verdict.NO_SLOWER;
                }
            }
            return new Line(bytes, Timing.of(a).median(), Timing.of(b).median(), ratio, low, high, verdict);
        }

        private long depth(int m, int n, double error) {
            return depths.computeIfAbsent(List.of(m, n, error), _ -> Shift.depth(m, n, error));
        }

        private static List<String> differences(Matching.Match match) {
            Map<String, Set<String>> a = facts(match.a());
            Map<String, Set<String>> b = facts(match.b());
            Set<String> names = new TreeSet<>(a.keySet());
            names.retainAll(b.keySet());
            if (Objects.equals(a.get(Facts.TOOL.name()), b.get(Facts.TOOL.name()))) {
                // Between our own results, a trait that is left out is at its default.
                Stream.of(match.a(), match.b())
                        .forEach(side -> names.addAll(side.traits().keySet()));
            }
            List<String> differences = new ArrayList<>();
            for (String name : names) {
                Optional<Fact<?>> fact = Facts.named(name);
                Set<String> unstated = Set.of(fact.map(Fact::usualText)
                        .filter(usual -> !usual.isEmpty())
                        .orElse("none"));
                Set<String> ofA = a.getOrDefault(name, unstated);
                Set<String> ofB = b.getOrDefault(name, unstated);
                if (fact.filter(known -> known.role() == Fact.Role.INCIDENTAL).isEmpty() && !ofA.equals(ofB)) {
                    differences.add(name + ": A has " + few(ofA) + "; B has " + few(ofB));
                }
            }
            warnings("A", match.a(), differences);
            warnings("B", match.b(), differences);
            return differences;
        }

        private static void warnings(String side, Series series, List<String> into) {
            series.launches().stream()
                    .flatMap(launch -> launch.warnings().stream())
                    .distinct()
                    .forEach(warning -> into.add("warning in " + side + ": " + warning));
        }

        private static Map<String, Set<String>> facts(Series series) {
            Map<String, Set<String>> facts = new TreeMap<>();
            for (Curve launch : series.launches()) {
                launch.facts()
                        .forEach((name, value) -> facts.computeIfAbsent(name, _ -> new TreeSet<>())
                                .add(value));
            }
            return facts;
        }

        private static String few(Collection<?> items) {
            return items.stream().limit(8).map(String::valueOf).collect(Collectors.joining(", "))
                    + (items.size() > 8 ? " and " + (items.size() - 8) + " more" : "");
        }
    }
}
