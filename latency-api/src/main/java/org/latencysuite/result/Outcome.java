package org.latencysuite.result;

import java.util.List;
import java.util.Locale;

/**
 * How a benchmark ended.
 *
 * @param status whether it is whole
 * @param reason why not, or empty
 * @param findings conclusions in words, such as where the protocol changes or which variant won
 */
public record Outcome(Status status, String reason, List<String> findings) {
    /** The outcome of a benchmark that measured every size. */
    public static final Outcome ENDED = new Outcome(Status.ENDED, "");

    /** Copies the list. */
    public Outcome {
        findings = List.copyOf(findings);
    }

    /** Creates one without findings. */
    public Outcome(Status status, String reason) {
        this(status, reason, List.of());
    }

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
