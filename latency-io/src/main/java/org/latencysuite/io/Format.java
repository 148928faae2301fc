package org.latencysuite.io;

import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;

/** Turns results into lines of text. {@link Formats} has the built-in ones; the sinks take yours too. */
public interface Format {
    /** Returns its name. */
    String name();

    /** Returns whether a file that starts with this line is in this format, and so can be appended to. */
    boolean recognises(String firstLine);

    /**
     * Returns the format in which to go on with a file that it {@linkplain #recognises recognises}, as an earlier
     * release began it.
     */
    default Format continuing(String firstLine) {
        return this;
    }

    /** Returns the format for one open sink. It may remember what it has written there, so as not to repeat it. */
    default Format opened() {
        return this;
    }

    /** Returns an encoder for one benchmark, which {@code follows} others in the same file or doesn't. */
    Encoder encoder(Description description, boolean follows);

    /** The text of one benchmark. Each method returns whole lines, or nothing. */
    interface Encoder {
        /** Returns what comes before the rows. */
        String begin();

        /** Returns a row. */
        String row(Row row);

        /**
         * Returns a row that {@link #row} has left for {@link #end} to write, as it would stand if the run died now.
         */
        default String heldBack() {
            return "";
        }

        /** Returns what comes after the rows, which marks the benchmark as whole only if it ended. */
        String end(Outcome outcome);
    }
}
