package org.latencysuite.machine;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * One setting of a machine.
 *
 * @param topic which setting
 * @param verdict whether it spoils numbers
 * @param seen what was read
 * @param effect what it does to the numbers when it is bad
 * @param remedy how to change it
 */
public record Diagnosis(String topic, Verdict verdict, String seen, String effect, String remedy) {
    /** Whether a setting spoils numbers. */
    public enum Verdict {
        /** It doesn't. */
        OK,
        /** It may. */
        WARNING,
        /** It can't be read. */
        UNKNOWN
    }

    static Diagnosis of(String topic, Optional<String> seen, Predicate<String> good, String effect, String remedy) {
        Verdict verdict = seen.isEmpty() ? Verdict.UNKNOWN : good.test(seen.get()) ? Verdict.OK : Verdict.WARNING;
        return new Diagnosis(topic, verdict, seen.orElse("unknown"), effect, remedy);
    }
}
