package org.latencysuite.result;

import java.util.List;

/**
 * A whole benchmark. Both of its ranks get the same numbers.
 *
 * @param description what was measured, where and how
 * @param rows one for each size, in the order measured
 * @param pieces the stretches of the curve between its jumps, if refining was asked for
 */
public record Result(Description description, List<Row> rows, List<Piece> pieces) {
    /** Copies the lists. */
    public Result {
        rows = List.copyOf(rows);
        pieces = List.copyOf(pieces);
    }

    /** Creates one that wasn't refined. */
    public Result(Description description, List<Row> rows) {
        this(description, rows, List.of());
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
