package org.latencysuite.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How a benchmark ended.
 *
 * @param status whether it is whole
 * @param reason why not, or empty
 * @param findings conclusions, such as where the protocol changes or which variant won
 */
public record Outcome(Status status, String reason, List<Finding> findings) {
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

    /** Returns the findings of one kind, such as {@code Ranking.class}. */
    public <T extends Finding> List<T> findings(Class<T> kind) {
        return findings.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the findings as sentences. */
    public List<String> findingsInWords() {
        List<String> sentences = new ArrayList<>();
        for (Finding finding : findings) {
            sentences.addAll(finding.inWords());
        }
        return sentences;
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
