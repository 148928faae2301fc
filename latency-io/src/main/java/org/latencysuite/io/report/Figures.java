package org.latencysuite.io.report;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.History;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.internal.Conditions;

/**
 * What a report shows, in its order. The page gets it as JSON.
 *
 * @param differences for each side but the first, how it differs from that
 */
record Figures(
        String title,
        List<String> sides,
        @Nullable Answer answer,
        List<Timeline> timelines,
        List<List<Conditions.Difference>> differences,
        List<Bill> bills,
        List<Panel> panels,
        List<Scaling> scalings,
        List<HeatMap> surveys,
        List<Race> races) {
    static Figures of(String title, List<Side> sides, Criteria criteria, Optional<History> history) {
        List<String> names = sides.stream().map(Side::name).toList();
        // A survey has its heat map, and findings of its own.
        boolean comparable = sides.size() > 1
                && sides.stream().flatMap(side -> side.curves().stream()).noneMatch(Lineup::isSurvey);
        Optional<Comparison> comparison = history.map(History::tonight)
                .or(() -> comparable ? Optional.of(Comparison.of(sides, criteria)) : Optional.empty());
        return new Figures(
                title.isBlank() ? usualTitle(names) : title,
                names,
                comparison.map(found -> Answer.of(found, sides)).orElse(null),
                history.stream()
                        .flatMap(all -> all.trends().stream())
                        .map(Timeline::of)
                        .toList(),
                sides.stream()
                        .skip(1)
                        .filter(_ -> comparable)
                        .map(side ->
                                Conditions.differing(List.of(sides.getFirst().curves(), side.curves())))
                        .toList(),
                Bill.of(sides),
                Panel.of(sides),
                Scaling.of(sides),
                Panel.pools(sides).stream()
                        .filter(pool -> Lineup.isSurvey(pool.curves().getFirst()))
                        .map(pool -> HeatMap.of(
                                Facts.PRIMITIVE.in(pool.traits()) + ", " + names.get(pool.side()), pool.curves()))
                        .toList(),
                Race.of(sides.stream().flatMap(side -> side.curves().stream()).toList()));
    }

    private static String usualTitle(List<String> sides) {
        return switch (sides.size()) {
            case 1 -> "MPI results: " + sides.getFirst();
            case 2 -> sides.getLast() + " against " + sides.getFirst();
            default -> "MPI results of " + sides.size() + " sides";
        };
    }
}
