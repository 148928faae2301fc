package org.latencysuite.io.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Row;
import org.latencysuite.result.Summary;

/** Puts the summaries of a command's launches into words, as lines for a person to read. */
public final class SummaryText {
    private SummaryText() {}

    /** Returns a table for each summary, and for variants that were interleaved, their ranking across the launches. */
    public static List<String> of(List<Summary> summaries) {
        List<String> lines = new ArrayList<>();
        Map<List<String>, List<Summary>> variantsByLaunches = new LinkedHashMap<>();
        for (Summary summary : summaries) {
            table(summary, lines);
            if (Facts.ARRANGEMENT.in(first(summary).settings()) == Arrangement.INTERLEAVED) {
                List<String> launches = summary.launches().stream()
                        .map(launch -> launch.description().run().process())
                        .toList();
                variantsByLaunches
                        .computeIfAbsent(launches, _ -> new ArrayList<>())
                        .add(summary);
            }
        }
        for (List<Summary> variants : variantsByLaunches.values()) {
            if (variants.getFirst().launches().size() < 2) {
                lines.add("No ranking for " + launches(variants.getFirst()) + ": that takes two in one state.");
                continue;
            }
            lines.add("Ranking across " + launches(variants.getFirst()) + ":");
            Summary.rank(variants).forEach(ranking -> lines.addAll(ranking.inWords()));
        }
        return lines;
    }

    private static void table(Summary summary, List<String> lines) {
        Map<String, String> subject = Facts.subject(first(summary).facts());
        subject.remove(Facts.ARRANGEMENT.name(), Facts.ARRANGEMENT.text(Arrangement.INTERLEAVED));
        lines.add("Summary of " + Matching.name(first(summary).subject().pattern(), subject) + " across "
                + launches(summary));
        lines.add(String.format(
                "%-10s %12s %12s %12s %12s %12s %9s",
                "bytes", "median", "+/-%", "fastest", "slowest", "MB/s", "launches"));
        for (Row row : summary.pooled().rows()) {
            lines.add(
                    row.isSpoilt()
                            ? String.format(
                                    "%-10d spoilt in every launch: %s",
                                    row.bytes(),
                                    row.quality().spoilt().orElseThrow().inWords())
                            : String.format(
                                            Locale.ROOT,
                                            "%-10d %12.4f %12.2f %12.4f %12.4f %12.2f %9d",
                                            row.bytes(),
                                            row.time().median(),
                                            Summary.intervalPercent(row),
                                            row.time().minimum(),
                                            row.time().maximum(),
                                            row.megabytesPerSecond(),
                                            row.time().count())
                                    .replace("NaN", "  -"));
        }
    }

    /** Says how many launches a summary has, and of which state. */
    public static String launches(Summary summary) {
        int count = summary.launches().size();
        return (count == 1 ? "1 launch" : count + " launches")
                + first(summary)
                        .control()
                        .map(Control::cacheLineMicroseconds)
                        .filter(Double::isFinite)
                        .map(time -> String.format(Locale.ROOT, " in which a cache line took about %.2f us", time))
                        .orElse("");
    }

    private static Description first(Summary summary) {
        return summary.launches().getFirst().description();
    }
}
