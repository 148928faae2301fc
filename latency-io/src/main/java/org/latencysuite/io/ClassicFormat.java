package org.latencysuite.io;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.io.layout.SpoiltMark;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** The C suite's columns: MiB/s and milliseconds, with more decimals. With overlap, they time both together. */
record ClassicFormat() implements Format {
    private static final double MB_IN_A_MIB = 1.048576;
    private static final int WIDTH = 15;

    @Override
    public String name() {
        return "classic";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.strip().equals(Comments.title(this));
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        Comments comments = new Comments(description);
        Pattern pattern = description.subject().pattern();
        return new Encoder() {
            @Override
            public String begin() {
                List<String> names =
                        new ArrayList<>(List.of("avg_mib_s", "min_mib_s", "max_mib_s", "avg_ms", "min_ms"));
                if (Column.TOGETHER_US.isIn(description)) {
                    names.add("compute_steps");
                }
                names.add("deviation");
                return comments.before(ClassicFormat.this, follows)
                        + description.zeroBytes().map(ClassicFormat::latency).orElse("")
                        + line("#    bytes", names) + "\n";
            }

            @Override
            public String row(Row row) {
                comments.note(row);
                Timing time = row.overlap().map(Overlap::together).orElse(row.time());
                List<String> cells = new ArrayList<>();
                for (double microseconds : new double[] {time.average(), time.maximum(), time.minimum()}) {
                    cells.add(Decimals.precise(pattern.megabytesPerSecond(row.bytes(), microseconds) / MB_IN_A_MIB, 5));
                }
                cells.add(milliseconds(time.average()));
                cells.add(milliseconds(time.minimum()));
                row.overlap().ifPresent(overlap -> cells.add(Long.toString(overlap.steps())));
                cells.add(deviation(time));
                return line(Decimals.cell(Long.toString(row.bytes()), 10), cells) + SpoiltMark.after(row) + "\n";
            }

            @Override
            public String end(Outcome outcome) {
                return comments.after(outcome);
            }
        };
    }

    private static String latency(Timing zero) {
        return "##  average: " + milliseconds(zero.average()) + "  min: " + milliseconds(zero.minimum()) + "  max: "
                + milliseconds(zero.maximum()) + "  " + deviation(zero) + "\n";
    }

    private static String milliseconds(double microseconds) {
        return Decimals.fixed(microseconds / 1000, 8);
    }

    private static String deviation(Timing time) {
        return "+/-" + Decimals.fixed(100 * time.standardDeviation() / time.average(), 5) + "%";
    }

    private static String line(String start, List<String> cells) {
        StringBuilder line = new StringBuilder(start);
        for (String cell : cells) {
            line.append(Decimals.cell(cell, WIDTH));
        }
        return line.toString();
    }
}
