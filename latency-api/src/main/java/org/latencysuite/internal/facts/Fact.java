package org.latencysuite.internal.facts;

import java.util.Locale;
import java.util.Map;

/**
 * Something that a result says about itself: a setting, or a condition that it was measured under.
 *
 * @param <T> the type of its value: a string, a boolean, a number, a duration or an enum
 * @param name its name in result files
 * @param usual its value where a result doesn't state it
 * @param origin where its value comes from
 * @param role what follows when two results differ in it
 */
public record Fact<T>(String name, T usual, Origin origin, Role role) {
    /** Where a value comes from, which is also where a result keeps it. */
    public enum Origin {
        /** The user chose it. The ranks must agree on it, and results state it. */
        SETTING,
        /** The user chose it, and it changes no number. Ranks may differ in it, and results leave it out. */
        LOCAL_SETTING,
        /** It was found when the benchmark ran. */
        CONDITION,
        /** Each rank has its own. */
        RANK,
        /** It says which benchmark of which run this is, and between whom. */
        IDENTITY,
        /**
         * It says what part a launch had in a comparison of sides. Only {@code jsonl} keeps it, among the conditions.
         */
        VERSUS,
        /** The reader of a file works it out. */
        READER
    }

    /** What follows when two results differ in a fact. */
    public enum Role {
        /** They measure different things, and are not pooled. */
        SUBJECT,
        /** They measure one thing by different means, and are not pooled. */
        MEANS,
        /** They are pooled, and a comparison mentions the difference. */
        REMARK,
        /** Nothing: it differs from run to run as a matter of course. */
        INCIDENTAL
    }

    /** Returns whether results that differ in this are kept apart. */
    public boolean makesUnlike() {
        return role == Role.SUBJECT || role == Role.MEANS;
    }

    /** Returns a value as result files have it. */
    public String text(T value) {
        return switch (value) {
            case Enum<?> choice -> choice.name().toLowerCase(Locale.ROOT);
            case Integer count when count == 0 && origin == Origin.SETTING -> "";
            case Double number when number.isNaN() -> "";
            default -> value.toString();
        };
    }

    public String usualText() {
        return text(usual);
    }

    /** Returns whether this text, from a result file, is the usual value. */
    public boolean isUsual(String text) {
        return text.isEmpty() || text.equalsIgnoreCase(usualText());
    }

    /**
     * Returns this fact's value among facts that are given as text.
     *
     * @throws IllegalArgumentException if the text isn't of its type
     */
    @SuppressWarnings("unchecked") // Each branch gives the type of the usual value.
    public T in(Map<String, String> facts) {
        String text = facts.getOrDefault(name, "");
        try {
            return text.isEmpty()
                    ? usual
                    : (T)
                            switch (usual) {
                                case Boolean _ -> Boolean.valueOf(text);
                                case Integer _ -> Integer.valueOf(text);
                                case Long _ -> Long.valueOf(text);
                                case Double _ -> Double.valueOf(text);
                                case Enum<?> choice ->
                                    Enum.valueOf(choice.getDeclaringClass(), text.toUpperCase(Locale.ROOT));
                                default -> text;
                            };
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("'" + text + "' is no value of " + name, e);
        }
    }

    /** Puts a value among facts that are given as text. */
    public void put(Map<String, String> facts, T value) {
        facts.put(name, text(value));
    }
}
