package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.internal.Conditions;
import org.latencysuite.io.internal.RankMeans;
import org.latencysuite.io.read.Curve;

/** Decides which sides a report has, and names each by what tells it from the others. */
final class Lineup {
    /** A longer name would fill a chart's legend. The table of differences has it all. */
    private static final int LONGEST_NAME = 60;

    private Lineup() {}

    static List<Side> of(List<Side> sources) {
        List<Side> sides = new ArrayList<>();
        List<Curve> all =
                sources.stream().flatMap(source -> source.curves().stream()).toList();
        Set<Side> namedByUser = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Side source : sources) {
            List<Side> stored = Side.storedIn(source.curves());
            namedByUser.addAll(stored);
            sides.addAll(stored);
            source.curves().stream()
                    .filter(curve -> Facts.SIDE.in(curve.facts()).isEmpty())
                    .collect(Collectors.groupingBy(
                            // The ranks of a survey may differ, and are still one machine.
                            curve -> isSurvey(curve) ? List.of() : Conditions.configuration(curve),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values()
                    .forEach(curves -> sides.add(new Side(source.name(), curves)));
        }
        List<String> peculiar =
                Conditions.names(sides.stream().map(Side::curves).toList());
        List<Map<String, String>> names = new ArrayList<>();
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            String words = peculiar.get(i);
            boolean sharesFile = sides.stream()
                            .filter(other -> other.name().equals(side.name()))
                            .count()
                    > 1;
            boolean tellsAll = Collections.frequency(peculiar, words) == 1 && !words.isEmpty();
            String name;
            if (namedByUser.contains(side) || (!sharesFile && (!tellsAll || words.length() > LONGEST_NAME))) {
                name = side.name();
            } else {
                String shown = words.length() > LONGEST_NAME ? words.substring(0, LONGEST_NAME) + "..." : words;
                name = tellsAll ? shown : (side.name() + " " + shown).strip();
            }
            names.add(Map.of("name", name));
        }
        List<String> distinct = Names.of(names);
        return IntStream.range(0, sides.size())
                .mapToObj(i ->
                        new Side(distinct.get(i), RankMeans.beside(sides.get(i).curves(), all)))
                .toList();
    }

    static boolean isSurvey(Curve curve) {
        return Facts.ARRANGEMENT.in(curve.facts()).isSurvey();
    }
}
