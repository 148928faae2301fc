package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;

/**
 * Which of several interleaved variants of one pattern is fastest, size by size.
 *
 * @param pattern what the variants' times mean
 * @param sizes the standings at each size that two or more variants have, in ascending order
 */
public record Ranking(Pattern pattern, List<Standings> sizes) implements Finding {
    /** Where code and data happen to lie moves a time by up to this factor, however many samples are taken. */
    private static final double NEGLIGIBLE = 1.02;

    /** Copies the list. */
    public Ranking {
        sizes = List.copyOf(sizes);
    }

    /** One variant at one size. */
    private record Reading(String variant, Description description, Timing time) {}

    /**
     * One variant's standing at one size.
     *
     * @param variant what tells it from the others
     * @param microseconds its median time
     * @param ratio the median ratio of its samples to those of the fastest variant that were taken beside them
     * @param low the lower end of that ratio's 95% interval; NaN with too few samples
     * @param high the upper end
     */
    public record Entry(String variant, double microseconds, double ratio, double low, double high) {
        /** Returns whether it can't be told from the fastest: its ratio may be as low as 1.02. */
        public boolean ties() {
            return !(low > NEGLIGIBLE);
        }
    }

    /**
     * The variants at one size.
     *
     * @param bytes the size
     * @param entries the variants, fastest first
     */
    public record Standings(long bytes, List<Entry> entries) {
        /** Copies the list. */
        public Standings {
            entries = List.copyOf(entries);
        }

        /** Returns the fastest variant, and those that tie with it. */
        public List<String> winners() {
            return entries.stream().filter(Entry::ties).map(Entry::variant).toList();
        }

        /** Says who won and by how much. */
        public String inWords() {
            List<String> winners = winners();
            String best = winners.size() == 1
                    ? winners.getFirst() + " wins"
                    : "tie between " + String.join(" and ", new TreeSet<>(winners));
            return best
                    + entries.stream()
                            .filter(entry -> !entry.ties())
                            .map(entry -> String.format(
                                    Locale.ROOT,
                                    "; %s takes %.2f times as long (%.2f to %.2f)",
                                    entry.variant,
                                    entry.ratio,
                                    entry.low,
                                    entry.high))
                            .collect(Collectors.joining());
        }
    }

    /**
     * Returns one ranking for each pattern that two or more of the results have. Spoilt rows are left out, and so are
     * results in another state of the machine than the first of their pattern.
     */
    public static List<Ranking> of(List<Result> variants) {
        return of(variants, Timing::intervalPercent);
    }

    static List<Ranking> of(List<Result> variants, ToDoubleFunction<Timing> intervalPercent) {
        List<String> names = Names.of(variants.stream()
                .map(variant -> Names.subjectWords(variant.description().facts()))
                .toList());
        Map<Pattern, Description> firsts = new EnumMap<>(Pattern.class);
        Map<Pattern, SortedMap<Long, List<Reading>>> times = new EnumMap<>(Pattern.class);
        for (int i = 0; i < variants.size(); i++) {
            Description description = variants.get(i).description();
            Pattern pattern = description.subject().pattern();
            boolean sameState =
                    firsts.computeIfAbsent(pattern, _ -> description).sameStateAs(description);
            for (Row row : variants.get(i).rows()) {
                if (sameState && !row.isSpoilt()) {
                    times.computeIfAbsent(pattern, _ -> new TreeMap<>())
                            .computeIfAbsent(row.bytes(), _ -> new ArrayList<>())
                            .add(new Reading(names.get(i), description, row.time()));
                }
            }
        }
        List<Ranking> rankings = new ArrayList<>();
        times.forEach((pattern, bySize) -> {
            List<Standings> sizes = bySize.entrySet().stream()
                    .filter(size -> size.getValue().size() > 1)
                    .map(size -> standings(size.getKey(), size.getValue(), intervalPercent))
                    .toList();
            if (!sizes.isEmpty()) {
                rankings.add(new Ranking(pattern, sizes));
            }
        });
        return rankings;
    }

    /** Returns the sizes at which no variant that had been winning still wins or ties. */
    public List<Standings> changes() {
        List<Standings> changes = new ArrayList<>();
        Set<String> leaders = new HashSet<>();
        for (Standings size : sizes) {
            boolean atStart = leaders.isEmpty();
            leaders.retainAll(size.winners());
            if (leaders.isEmpty()) {
                leaders.addAll(size.winners());
                if (!atStart) {
                    changes.add(size);
                }
            }
        }
        return changes;
    }

    /**
     * Returns a sentence for each size, or for each stretch of sizes at which all tie, and one for each change of
     * winner.
     */
    @Override
    public List<String> inWords() {
        List<String> sentences = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < sizes.size(); i++) {
            Standings size = sizes.get(i);
            boolean goesOn = i + 1 < sizes.size()
                    && size.winners().size() == size.entries.size()
                    && sizes.get(i + 1).entries.size() == size.entries.size()
                    && Set.copyOf(sizes.get(i + 1).winners()).equals(Set.copyOf(size.winners()));
            if (!goesOn) {
                String where = from == i ? " at " + size.bytes : " from " + sizes.get(from).bytes + " to " + size.bytes;
                sentences.add(pattern.label() + where + " B: " + size.inWords() + ".");
                from = i + 1;
            }
        }
        changes()
                .forEach(size -> sentences.add("The " + pattern.label() + " winner changes to "
                        + String.join(" or ", size.winners()) + " at " + size.bytes + " B."));
        return sentences;
    }

    private static Standings standings(long bytes, List<Reading> readings, ToDoubleFunction<Timing> intervalPercent) {
        List<Reading> fastestFirst = readings.stream()
                .sorted(Comparator.comparingDouble(reading -> reading.time.median()))
                .toList();
        return new Standings(
                bytes,
                fastestFirst.stream()
                        .map(reading -> entry(reading, fastestFirst.getFirst(), intervalPercent))
                        .toList());
    }

    private static Entry entry(Reading own, Reading best, ToDoubleFunction<Timing> intervalPercent) {
        double ratio;
        double factor;
        if (arePaired(own, best)) {
            // Drift hits both samples of a pair alike, and cancels in their ratio.
            double[] ratios = own.time.samples();
            double[] ofBest = best.time.samples();
            Arrays.setAll(ratios, i -> ratios[i] / ofBest[i]);
            ratio = Timing.of(ratios).median();
            factor = widerFactor(Timing.of(ratios), intervalPercent);
        } else {
            ratio = own.time.median() / best.time.median();
            factor = widerFactor(own.time, intervalPercent) * widerFactor(best.time, intervalPercent);
        }
        return new Entry(own.variant, own.time.median(), ratio, ratio / factor, ratio * factor);
    }

    /** Returns the factor by which an interval reaches on its wider side. Below the median, that is of the inverses. */
    private static double widerFactor(Timing values, ToDoubleFunction<Timing> intervalPercent) {
        Timing inverses = Timing.of(
                Arrays.stream(values.samples()).map(value -> 1 / value).toArray());
        return 1 + Math.max(intervalPercent.applyAsDouble(values), intervalPercent.applyAsDouble(inverses)) / 100;
    }

    private static boolean arePaired(Reading a, Reading b) {
        return a.time.count() == b.time.count()
                && a.description.run().process().equals(b.description.run().process())
                && Facts.ARRANGEMENT.in(a.description.settings()) == Arrangement.INTERLEAVED
                && Facts.ARRANGEMENT.in(b.description.settings()) == Arrangement.INTERLEAVED;
    }
}
