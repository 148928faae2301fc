package org.latencysuite.io.internal;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.layout.RankMean;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Pattern;

/** Our time of a collective is the last rank's, and OSU's and IMB's the mean over the ranks. We store that too. */
public final class RankMeans {

    private RankMeans() {}

    /** Returns the curves of one side, with the means of its collectives if another side has nothing else. */
    public static List<Curve> beside(List<Curve> curves, List<Curve> others) {
        if (others.stream().noneMatch(RankMeans::isMean)) {
            return curves;
        }
        return curves.stream()
                .map(curve -> hasMeans(curve) ? means(curve) : curve)
                .toList();
    }

    public static boolean isMean(Curve curve) {
        return Facts.STATISTIC.in(curve.facts()).equals(RankMean.STATISTIC);
    }

    private static boolean hasMeans(Curve curve) {
        return curve.pattern() == Pattern.COLLECTIVE
                && curve.points().stream().allMatch(point -> point.others().containsKey(RankMean.COLUMN));
    }

    private static Curve means(Curve curve) {
        SortedMap<String, String> facts = new TreeMap<>(curve.facts());
        Facts.STATISTIC.put(facts, RankMean.STATISTIC);
        List<Curve.Point> points = curve.points().stream()
                .map(point -> new Curve.Point(
                        point.bytes(), point.others().getOrDefault(RankMean.COLUMN, Double.NaN), Double.NaN))
                .toList();
        return new Curve(
                curve.file(),
                curve.pattern(),
                facts,
                points,
                curve.spoilt(),
                curve.whole(),
                curve.warnings(),
                curve.disturbances(),
                curve.findings());
    }
}
