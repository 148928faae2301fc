package org.latencysuite.io.compare;

import java.util.List;
import java.util.stream.Stream;

/** A comparison for the terminal. */
final class TextComparison {
    private TextComparison() {}

    static String write(Comparison comparison) {
        StringBuilder text = new StringBuilder();
        for (Comparison.Table table : comparison.tables()) {
            comment(text, table.name() + ": a is " + table.baseline() + ", b is " + table.candidate());
            comment(text, Words.basis(table) + (table.commonest() ? "" : ", a rarer state of the machine"));
            table.differences().forEach(difference -> comment(text, difference));
            int width = table.lines().stream()
                    .flatMap(line -> Stream.of(line.timesOfA(), line.timesOfB()))
                    .mapToInt(times -> Words.times(times).length())
                    .reduce(12, Math::max);
            String columns = "%-10s %" + width + "s %" + width + "s %8s %8s %8s  %s\n";
            text.append(String.format(columns, "# bytes", "a_us", "b_us", "b/a", "from", "to", "verdict"));
            table.lines()
                    .forEach(line -> text.append(String.format(
                            columns,
                            cells(line.bytes() < 0 ? "all" : Long.toString(line.bytes()), line)
                                    .toArray())));
            if (table.lines().stream()
                    .anyMatch(line -> line.timesOfA().size() + line.timesOfB().size() > 2)) {
                comment(text, "Two times in a column are two modes into which the launches fall.");
            }
            text.append('\n');
        }
        Stream.of(comparison.notes(), comparison.problems(), comparison.inWords())
                .flatMap(List::stream)
                .forEach(sentence -> comment(text, sentence));
        comment(text, "verdict: " + comparison.verdict().inWords());
        return text.toString();
    }

    static List<String> cells(String size, Comparison.Line line) {
        return List.of(
                size,
                Words.times(line.timesOfA()),
                Words.times(line.timesOfB()),
                Words.ratio(line.ratio()),
                Words.ratio(line.low()),
                Words.ratio(line.high()),
                line.verdict().inWords());
    }

    private static void comment(StringBuilder text, String line) {
        text.append("# ").append(line.replaceAll("\\p{Cntrl}", " ")).append('\n');
    }
}
