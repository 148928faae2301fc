package org.latencysuite.result;

import java.util.Locale;

/**
 * How a benchmark ended.
 *
 * @param status whether it is whole
 * @param reason why not, or empty
 */
public record Outcome(Status status, String reason) {
    /** The outcome of a benchmark that measured every size. */
    public static final Outcome ENDED = new Outcome(Status.ENDED, "");

    /** Whether a benchmark is whole. */
    public enum Status {
        /** Every size was measured. */
        ENDED,
        /** It stopped early. The rows before that are good. */
        FAILED,
        /** This MPI can't do it. */
        UNSUPPORTED;

        /** Returns the name in result files. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
