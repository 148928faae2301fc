package org.latencysuite.internal.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoints;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Timing;

/**
 * Finds the jumps in a curve of time against size, by bisection, and fits a line to each piece. On a straight stretch
 * the two halves of an interval rise alike; where they don't, both are searched. Every step measures all three of its
 * sizes afresh, so that drift can't pass for a jump.
 */
final class Refiner {
    /** The least change, from one element to the next, that counts as a jump. */
    private static final double JUMP = 1.2;
    /** Less than a jump, so that noise doesn't hide one. */
    private static final double UNEVEN = 0.12;

    private static final int TRIES = 7;
    private static final int STRAY_TRIES = 2;
    private static final int MOST_PROBES_AN_INTERVAL = 600;

    private final LongToDoubleFunction microseconds;
    private final SortedMap<Long, DoubleStream.Builder> seen = new TreeMap<>();
    /** The factor of each jump, by the count just after it. */
    private final SortedMap<Long, Double> jumps = new TreeMap<>();

    private int probesLeft;

    private Refiner(LongToDoubleFunction microseconds) {
        this.microseconds = microseconds;
    }

    /** Searches between neighbouring counts. The function measures a count, and gives both ranks the same time. */
    static List<Piece> pieces(
            List<Long> counts, LongToDoubleFunction microseconds, long elementBytes, Pattern pattern) {
        Refiner refiner = new Refiner(microseconds);
        List<Long> ascending =
                counts.stream().filter(count -> count > 0).sorted().toList();
        for (int i = 1; i < ascending.size(); i++) {
            refiner.probesLeft = MOST_PROBES_AN_INTERVAL;
            refiner.search(ascending.get(i - 1), ascending.get(i));
        }
        return refiner.fit(elementBytes, pattern);
    }

    private void search(long low, long high) {
        long middle = low + (high - low) / 2;
        if (high - low == 1) {
            confirm(low, high);
        } else if (probesLeft > 0 && isUneven(low, middle, high)) {
            search(low, middle);
            search(middle, high);
        }
    }

    /** Where the ends differ by enough for a jump, it looks twice, since one stray reading can mimic a line. */
    private boolean isUneven(long low, long middle, long high) {
        for (int look = 0; look < 2; look++) {
            double atLow = probe(low);
            double atMiddle = probe(middle);
            double atHigh = probe(high);
            double onTheLine = atLow + (atHigh - atLow) * (double) (middle - low) / (double) (high - low);
            double shorter = Math.min(atLow, atHigh);
            if (2 * Math.abs(atMiddle - onTheLine) > UNEVEN * shorter) {
                return true;
            }
            if (Math.abs(atHigh - atLow) < UNEVEN * shorter) {
                break;
            }
        }
        return false;
    }

    /** A jump shows in nearly every try, in one direction, and beyond what one more element could add in proportion. */
    private void confirm(long low, long high) {
        double[] factors = new double[TRIES];
        int ups = 0;
        int downs = 0;
        for (int i = 0; i < TRIES; i++) {
            double before = probe(low);
            factors[i] = probe(high) / before;
            ups += factors[i] >= JUMP * (double) high / (double) low ? 1 : 0;
            downs += factors[i] <= 1 / JUMP ? 1 : 0;
            if (i + 1 - Math.max(ups, downs) > STRAY_TRIES) {
                return;
            }
        }
        jumps.put(high, Timing.of(factors).median());
    }

    private double probe(long count) {
        probesLeft--;
        double time = microseconds.applyAsDouble(count);
        seen.computeIfAbsent(count, _ -> DoubleStream.builder()).add(time);
        return time;
    }

    private List<Piece> fit(long elementBytes, Pattern pattern) {
        List<Piece> pieces = new ArrayList<>();
        SortedMap<Long, Double> piece = new TreeMap<>();
        for (Map.Entry<Long, DoubleStream.Builder> size : seen.entrySet()) {
            if (jumps.containsKey(size.getKey())) {
                pieces.add(line(piece, elementBytes, pattern));
                piece.clear();
            }
            piece.put(
                    size.getKey(), Timing.of(size.getValue().build().toArray()).median());
        }
        if (!piece.isEmpty()) {
            pieces.add(line(piece, elementBytes, pattern));
        }
        return pieces;
    }

    /** Least squares on relative errors, since the times span decades. */
    private Piece line(SortedMap<Long, Double> times, long elementBytes, Pattern pattern) {
        WeightedObservedPoints points = new WeightedObservedPoints();
        times.forEach((count, time) -> points.add(1 / (time * time), (double) (count * elementBytes), time));
        double[] line = times.size() < 2
                ? new double[] {times.firstEntry().getValue(), 0}
                : PolynomialCurveFitter.create(1).fit(points.toList());
        return new Piece(
                times.firstKey() * elementBytes,
                times.lastKey() * elementBytes,
                jumps.getOrDefault(times.firstKey(), Double.NaN),
                line[0],
                line[1] > 0 ? pattern.megabytesPerSecond(1, line[1]) : Double.NaN);
    }
}
