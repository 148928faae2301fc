package org.latencysuite.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.latencysuite.internal.facts.Facts;

/**
 * What a {@link Fabric} judges a pair by. It is small, so that those of half a million pairs fit the heap at once.
 *
 * @param index its result's place in the list that it came from
 * @param times those of its clean rows
 * @param spoilt whether it has other rows too
 */
record PairReading(int index, Place first, Place second, double cacheLine, List<Time> times, boolean spoilt) {
    private static final int LINE_BYTES = 64;
    /** Several times as many as a short message touches. */
    private static final int LINES_OF_MPI = 16;

    record Time(long bytes, double median) {}

    static List<PairReading> of(List<Result> results) {
        List<PairReading> readings = new ArrayList<>(results.size());
        for (Result pair : results) {
            List<Time> times = new ArrayList<>();
            for (Row row : pair.rows()) {
                if (!row.isSpoilt()) {
                    times.add(new Time(row.bytes(), row.time().median()));
                }
            }
            readings.add(new PairReading(
                    readings.size(),
                    pair.description().first(),
                    pair.description().second(),
                    Facts.CACHE_LINE.in(pair.description().conditions()),
                    List.copyOf(times),
                    times.size() < pair.rows().size()));
        }
        return readings;
    }

    /** Returns a number that tells its two ranks from any other two. The odd factor spreads their hash codes. */
    long ranks() {
        return first.rank() * 0x9E3779B1L + second.rank();
    }

    /** Only the cache line counts: a host whose own processor is slow is what a survey is meant to find. */
    boolean isComparableTo(PairReading other) {
        return oneHost() == other.oneHost() && control().resembles(other.control());
    }

    /**
     * Returns the most by which one of its times exceeds the usual one, of the pairs that are like the model. If it is
     * in another state of the machine than they, the most that this could explain is taken off first: that every cache
     * line of the message, and of MPI's own, took so much longer, one after the other.
     */
    OptionalDouble worstFactor(Map<Long, Double> usual, PairReading model) {
        double perLine = isComparableTo(model) ? 0 : Math.abs(cacheLine - model.cacheLine);
        return times.stream()
                .mapToDouble(time -> (time.median - perLine * ((double) time.bytes / LINE_BYTES + LINES_OF_MPI))
                        / usual.getOrDefault(time.bytes, Double.NaN))
                .filter(Double::isFinite)
                .max();
    }

    boolean oneHost() {
        return first.host().equals(second.host());
    }

    private Control control() {
        return new Control(cacheLine, Double.NaN, Double.NaN);
    }
}
