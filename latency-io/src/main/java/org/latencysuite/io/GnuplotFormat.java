package org.latencysuite.io;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.latencysuite.io.layout.SpoiltMark;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;

/** Comment lines, then columns. */
record GnuplotFormat() implements Format {
    private static final int WIDTH = 12;
    private static final String OF_RANKS =
            "# rank_mean_us is the mean over the ranks, as OSU prints. last_rank was last in last_pct of the rounds."
                    + " late_pct began late, and weren't used.\n";

    @Override
    public String name() {
        return "gnuplot";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.strip().equals(Comments.title(this));
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        Comments comments = new Comments(description);
        List<Column> columns = Arrays.stream(Column.values())
                .filter(column -> column.isIn(description))
                .toList();
        return new Encoder() {
            @Override
            public String begin() {
                return comments.before(GnuplotFormat.this, follows)
                        + "# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval"
                        + " within this launch; launches differ more.\n"
                        + (columns.contains(Column.LAST_RANK) ? OF_RANKS : "")
                        + line(columns, column -> (column == Column.BYTES ? "# " : "") + column.label()) + "\n";
            }

            @Override
            public String row(Row row) {
                comments.note(row);
                return line(
                                columns,
                                column -> column.of(row, description.subject().pattern())) + SpoiltMark.after(row)
                        + "\n";
            }

            @Override
            public String end(Outcome outcome) {
                return comments.after(outcome);
            }
        };
    }

    /** The first column starts at the margin, as scripts that were written for OSU's output expect. */
    private static String line(List<Column> columns, Function<Column, String> text) {
        StringBuilder line = new StringBuilder(text.apply(columns.getFirst()));
        for (int i = 1; i < columns.size(); i++) {
            line.append(Decimals.cell(text.apply(columns.get(i)), WIDTH * (i + 1) - 2 - line.length()));
        }
        return line.toString();
    }
}
