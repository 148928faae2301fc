package org.latencysuite.io.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.io.compare.Side;
import org.latencysuite.io.workload.Costs;

/** What one side's workload costs, line by line. */
record Bill(String side, List<Item> items, List<String> sentences) {
    private static final int MOST_ITEMS = 20;

    record Item(String name, long bytes, long count, double microseconds, double seconds) {}

    static List<Bill> of(List<Side> sides) {
        List<Bill> bills = new ArrayList<>();
        for (Side side : sides) {
            Costs.of(side.curves())
                    .ifPresent(costs -> bills.add(new Bill(
                            side.name(),
                            costs.lines().stream()
                                    .limit(MOST_ITEMS)
                                    .map(line -> new Item(
                                            line.name(),
                                            line.bytes(),
                                            line.count(),
                                            line.microseconds(),
                                            line.seconds()))
                                    .toList(),
                            sentencesOf(costs, bills.isEmpty()))));
        }
        return bills;
    }

    /** The program's wall time is that with the first side's messages. */
    private static List<String> sentencesOf(Costs costs, boolean first) {
        return first || Double.isNaN(costs.seconds())
                ? costs.inWords()
                : List.of("These messages need "
                        + new BigDecimal(costs.seconds())
                                .round(new MathContext(2))
                                .toPlainString() + " s.");
    }
}
