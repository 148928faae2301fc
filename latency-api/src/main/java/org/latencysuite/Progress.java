package org.latencysuite;

import java.util.List;
import java.util.ServiceLoader;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/**
 * Follows a run, on its first rank and outside the clock. Pass one to {@link Benchmark#progress}, or register it with
 * {@link ServiceLoader} for every run in this JVM.
 */
public interface Progress {
    /** Says what comes next, in words such as "measuring send_recv of byte at 8 bytes". */
    default void doing(String activity) {}

    /** Says that size number {@code index}, from 1, is about to get its first rounds. The description is a draft. */
    default void measuring(Description description, int index) {}

    /** Hands over a benchmark's new rows, also those of one that the sinks get only later. */
    default void measured(Description description, List<Row> rows) {}

    /** Says that a benchmark has failed, or is unsupported. */
    default void failed(Result result) {}

    /** Says that a benchmark has measured all its sizes. */
    default void finished(Result result) {}

    /**
     * Says that nothing has happened within the time-out, just before the JVM is halted. It is called on every rank,
     * from the watchdog's thread.
     *
     * @return whether this listener has seen to it that the user gets the message; if none has, it is printed
     */
    default boolean stalled(String message) {
        return false;
    }
}
