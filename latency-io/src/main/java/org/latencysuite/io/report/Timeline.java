package org.latencysuite.io.report;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.latencysuite.io.compare.History;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.internal.Series;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Control;

/**
 * One benchmark over the nights of a history.
 *
 * @param sizes a few of its sizes, in the commonest state of the machine
 */
record Timeline(String name, String state, List<String> nights, List<Size> sizes, List<History.Change> changes) {
    private static final int MOST_SIZES = 6;

    /** A night without a launch in the state has NaN. */
    record Size(long bytes, List<Double> times) {}

    static Timeline of(History.Trend trend) {
        List<Curve> commonest = Control.states(
                        trend.nights().stream()
                                .flatMap(night -> night.curves().stream())
                                .toList(),
                        Curve::control)
                .getFirst();
        Set<Curve> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        shown.addAll(commonest);
        List<NavigableMap<Long, double[]>> nights = trend.nights().stream()
                .map(night -> Series.timesOf(
                        night.curves().stream().filter(shown::contains).toList()))
                .toList();
        List<Long> all = List.copyOf(Series.timesOf(commonest).keySet());
        int count = Math.min(all.size(), MOST_SIZES);
        List<Size> sizes = IntStream.range(0, count)
                .mapToObj(i -> all.get(i * (all.size() - 1) / Math.max(1, count - 1)))
                .map(bytes -> new Size(
                        bytes,
                        nights.stream()
                                .map(night -> new Median().evaluate(night.getOrDefault(bytes, new double[0])))
                                .toList()))
                .toList();
        List<Control> controls =
                commonest.stream().flatMap(curve -> curve.control().stream()).toList();
        return new Timeline(
                trend.name(),
                controls.isEmpty() ? "" : Control.median(controls).inWords(),
                trend.nights().stream().map(Side::name).toList(),
                sizes,
                trend.changes());
    }
}
