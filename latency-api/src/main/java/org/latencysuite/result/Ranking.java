package org.latencysuite.result;

import java.util.ArrayList;
import java.util.Collections;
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
import java.util.stream.Collectors;

/**
 * Which of several interleaved variants of one pattern is fastest, size by size.
 *
 * @param pattern what the variants' times mean
 * @param sizes the standings at each size that two or more variants have, in ascending order
 */
public record Ranking(Pattern pattern, List<Standings> sizes) {
    /** Where code and data happen to lie moves a time by up to this factor, however many samples are taken. */
    private static final double NEGLIGIBLE = 1.02;

    /** Copies the list. */
    public Ranking {
        sizes = List.copyOf(sizes);
    }

    /**
     * What is ranked.
     *
     * @param variant what tells it from the others
     * @param pattern what its time means
     * @param bytes the size
     * @param microseconds its median time
     * @param intervalPercent that median's 95% interval
     */
    public record Reading(String variant, Pattern pattern, long bytes, double microseconds, double intervalPercent) {}

    /**
     * One variant's standing at one size.
     *
     * @param variant what tells it from the others
     * @param microseconds its median time
     * @param ratio that divided by the fastest variant's
     * @param low the ratio at the near ends of the two 95% intervals; NaN with too few samples
     * @param high the ratio at their far ends
     */
    public record Entry(String variant, double microseconds, double ratio, double low, double high) {
        /** Returns whether it can't be told from the fastest: its interval comes within 2% of that one's. */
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

    /** Returns one ranking for each pattern that two or more of the results have. */
    public static List<Ranking> of(List<Result> variants) {
        List<String> names = Names.of(variants.stream()
                .map(variant -> Names.traits(variant.description()))
                .toList());
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; i < variants.size(); i++) {
            Pattern pattern = variants.get(i).description().subject().pattern();
            for (Row row : variants.get(i).rows()) {
                readings.add(new Reading(
                        names.get(i),
                        pattern,
                        row.bytes(),
                        row.time().median(),
                        row.time().intervalPercent()));
            }
        }
        return ofReadings(readings);
    }

    /** Ranks as {@link #of} does, from no more than what every format stores. */
    public static List<Ranking> ofReadings(List<Reading> readings) {
        Map<Pattern, SortedMap<Long, List<Reading>>> times = new EnumMap<>(Pattern.class);
        for (Reading reading : readings) {
            times.computeIfAbsent(reading.pattern, _ -> new TreeMap<>())
                    .computeIfAbsent(reading.bytes, _ -> new ArrayList<>())
                    .add(reading);
        }
        List<Ranking> rankings = new ArrayList<>();
        times.forEach((pattern, bySize) -> {
            List<Standings> sizes = bySize.entrySet().stream()
                    .filter(size -> size.getValue().size() > 1)
                    .map(size -> standings(size.getKey(), size.getValue()))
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
    public List<String> inWords() {
        List<String> sentences = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < sizes.size(); i++) {
            Standings size = sizes.get(i);
            boolean goesOn = i + 1 < sizes.size()
                    && size.winners().size() == size.entries.size()
                    && sizes.get(i + 1).inWords().equals(size.inWords());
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

    private static Standings standings(long bytes, List<Reading> times) {
        Reading best = Collections.min(times, Comparator.comparingDouble(Reading::microseconds));
        double ofBest = best.intervalPercent() / 100;
        List<Entry> entries = new ArrayList<>();
        times.forEach(time -> {
            double ratio = time.microseconds / best.microseconds;
            double own = time.intervalPercent() / 100;
            entries.add(new Entry(
                    time.variant,
                    time.microseconds,
                    ratio,
                    ratio * Math.max(0, 1 - own) / (1 + ofBest),
                    ratio * (1 + own) / Math.max(0, 1 - ofBest)));
        });
        entries.sort(Comparator.comparingDouble(Entry::ratio));
        return new Standings(bytes, entries);
    }
}
