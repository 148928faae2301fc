package org.latencysuite.internal.facts;

/** Who else measures while a benchmark does. */
public enum Arrangement {
    /** Nobody. */
    ALONE,
    /** Other variants, on the same ranks, take their samples in turn with it. */
    INTERLEAVED,
    /** Other pairs, in step with it. */
    PAIRS,
    /** It is the sum of such pairs. */
    PAIRS_SUM,
    /** It is a pair in a survey of all, many of which measure at once. */
    ALL_PAIRS,
    /** It is a pair in a survey of a few partners of each host. */
    PARTNERS,
    /** It is a pair of either survey that is measured again, with no other at work. */
    ALL_PAIRS_AGAIN;

    /** Returns whether it is part of a survey. */
    public boolean isSurvey() {
        return isFirstPassOfSurvey() || this == ALL_PAIRS_AGAIN;
    }

    public boolean isFirstPassOfSurvey() {
        return this == ALL_PAIRS || this == PARTNERS;
    }

    /** Returns whether other ranks measure than the two of the link. */
    public boolean isOfManyPairs() {
        return this != ALONE && this != INTERLEAVED;
    }
}
