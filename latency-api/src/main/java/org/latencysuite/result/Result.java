package org.latencysuite.result;

import java.util.List;

/**
 * One benchmark. All of its ranks get the same numbers.
 *
 * @param description what was measured, where and how
 * @param rows one for each size, in the order asked for
 * @param outcome how it ended, and what was concluded
 */
public record Result(Description description, List<Row> rows, Outcome outcome) {
    /** Copies the list. */
    public Result {
        rows = List.copyOf(rows);
    }

    /** Returns the stretches of the curve between its jumps, if refining was asked for. */
    public List<Piece> pieces() {
        return outcome.findings(Piece.class);
    }

    /**
     * Returns the row of a size.
     *
     * @throws IllegalArgumentException if that size was not measured
     */
    public Row row(long bytes) {
        for (Row row : rows) {
            if (row.bytes() == bytes) {
                return row;
            }
        }
        throw new IllegalArgumentException("No row has " + bytes + " bytes. The sizes are "
                + rows.stream().map(Row::bytes).toList() + ".");
    }
}
