package org.latencysuite.io.layout;

import org.latencysuite.result.Row;

/** The comment after a spoilt row in the gnuplot and classic formats, which gnuplot passes over. */
public final class SpoiltMark {
    private static final String START = "# spoilt: ";

    private SpoiltMark() {}

    /** Returns what goes between a row's last column and its line end. */
    public static String after(Row row) {
        return row.isSpoilt()
                ? "  " + START + row.quality().spoilt().orElseThrow().label()
                : "";
    }

    /** Returns a row's line without its mark. */
    public static String strip(String line) {
        return line.contains(START) ? line.substring(0, line.indexOf(START)).strip() : line;
    }

    /** Returns the label of the flaw in a row's mark, or the empty string. */
    public static String flawIn(String line) {
        return line.contains(START) ? line.substring(line.indexOf(START) + START.length()) : "";
    }
}
