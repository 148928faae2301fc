package org.latencysuite.result;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.facts.Facts;

/**
 * What a {@link Fabric} judges a pair by. It is small, so that those of half a million pairs fit the heap at once.
 *
 * @param index its result's place in the list that it came from
 * @param times those of its clean rows
 * @param spoilt whether it has other rows too
 */
record PairReading(int index, Place first, Place second, double cacheLine, List<Time> times, boolean spoilt) {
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
        return oneHost() == other.oneHost() && control().agreesWith(other.control());
    }

    private boolean oneHost() {
        return first.host().equals(second.host());
    }

    private Control control() {
        return new Control(cacheLine, Double.NaN, Double.NaN);
    }
}
