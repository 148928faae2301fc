package org.latencysuite.io.compare;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the numbers of a comparison for people. */
final class Words {
    private Words() {}

    static String ratio(double ratio) {
        return Double.isNaN(ratio) ? "-" : String.format(Locale.ROOT, ratio < 1000 ? "%.3f" : "%.0f", ratio);
    }

    /** Two modes stand either side of a slash. */
    static String times(List<Double> microseconds) {
        return microseconds.stream()
                .map(time -> String.format(Locale.ROOT, "%.4f", time))
                .collect(Collectors.joining("/"));
    }

    static String percent(double percent) {
        return BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString() + "%";
    }

    /** Says which launches a table rests on, as in "12 pairs of launches while a cache line takes 0.070 us". */
    static String basis(Comparison.Table table) {
        String launches = table.inBlocks()
                ? table.launchesOfA() + (table.launchesOfA() == 1 ? " pair" : " pairs") + " of launches"
                : table.launchesOfA() + " and " + table.launchesOfB() + " launches";
        return launches
                + table.state().map(state -> " while " + state.inWords()).orElse("");
    }
}
