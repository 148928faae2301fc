package org.latencysuite.result;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Facts;

/**
 * The measurement of one size.
 *
 * @param bytes the payload of one message, as really sent
 * @param rounds how many rounds each sample has
 * @param time the time of the transfer alone, as its {@link Pattern} defines it
 * @param megabytesPerSecond the bandwidth at the median time
 * @param secondaries what was measured beside it, by the name of the setting that asked for that
 * @param quality how clean its samples are
 */
public record Row(
        long bytes,
        int rounds,
        Timing time,
        double megabytesPerSecond,
        SortedMap<String, Secondary> secondaries,
        Quality quality) {
    /** Copies the map. */
    public Row {
        secondaries = Collections.unmodifiableSortedMap(new TreeMap<>(secondaries));
    }

    /** Returns a row without secondary results, whose bandwidth follows from its time. */
    public static Row of(long bytes, int rounds, Timing time, Pattern pattern, Quality quality) {
        return new Row(bytes, rounds, time, pattern.megabytesPerSecond(bytes, time.median()), new TreeMap<>(), quality);
    }

    /**
     * How clean a row's samples are.
     *
     * @param setAside how many samples were set aside, for each reason
     * @param disturbances what the JVM of either rank did during the samples that were kept
     * @param spoilt what is wrong with the row, if no clean samples could be had
     */
    public record Quality(Map<Flaw, Integer> setAside, List<Disturbance> disturbances, Optional<Flaw> spoilt) {
        /** That of a row which nothing happened to. */
        public static final Quality CLEAN = new Quality(Map.of(), List.of(), Optional.empty());

        /** Copies the collections. */
        public Quality {
            setAside = Collections.unmodifiableMap(new TreeMap<>(setAside));
            disturbances = List.copyOf(disturbances);
        }
    }

    /** Returns whether no clean samples could be had. Its time then isn't MPI's, and gives no verdict anywhere. */
    public boolean isSpoilt() {
        return quality.spoilt.isPresent();
    }

    /** Returns how many samples were set aside, for any reason. */
    public int retaken() {
        int total = 0;
        for (int count : quality.setAside.values()) {
            total += count;
        }
        return total;
    }

    /** Returns what the JVM of either rank did during the samples that were kept. */
    public List<Disturbance> disturbances() {
        return quality.disturbances;
    }

    /** Returns the times with computation, if that was asked for. */
    public Optional<Overlap> overlap() {
        return Optional.ofNullable(secondaries.get(Facts.OVERLAP.name())).map(Overlap::of);
    }

    /** Returns the distribution of single rounds, if that was asked for. */
    public Optional<Tail> tail() {
        return Optional.ofNullable(secondaries.get(Facts.TAIL.name())).map(Tail::of);
    }

    /** Returns how the ranks of a collective fared. */
    public Optional<RankTimes> rankTimes() {
        return Optional.ofNullable(secondaries.get(Facts.RANKS.name())).map(RankTimes::of);
    }
}
