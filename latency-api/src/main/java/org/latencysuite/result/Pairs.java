package org.latencysuite.result;

import java.util.List;

/**
 * Pairs that measured at the same time.
 *
 * @param each a result for each pair
 * @param sum all their messages over the time that the slowest pair took
 */
public record Pairs(List<Result> each, Result sum) {
    /** Copies the list. */
    public Pairs {
        each = List.copyOf(each);
    }
}
