package org.latencysuite.internal.run;

import java.util.List;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Follows a run, outside the clock. */
public interface Listener {
    /** On the first rank of each pair: what comes next. */
    void doing(String activity);

    /** On the rank that reports: size number {@code index}, from 1, is about to be calibrated. */
    void measuring(Description description, int index);

    /** On the rank that reports: a benchmark has more rows. */
    void measured(Description description, List<Row> rows);

    /** On the rank that reports: a benchmark has ended, in any way. */
    void ended(Result result);

    /** On any rank, from another thread: it has stalled. Returns whether the user has been told. */
    boolean stalled(String message);
}
