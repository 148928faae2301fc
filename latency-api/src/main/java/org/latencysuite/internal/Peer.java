package org.latencysuite.internal;

/** The other measuring rank. Both ranks make the same calls in the same order. */
interface Peer {
    boolean first();

    /**
     * Gives the partner a number and returns the partner's. The first rank sends and then the second replies, so it is
     * also a handshake: when it returns on the first rank, the second has already moved on.
     */
    long swap(long mine);

    /** Returns the first rank's value on both. */
    default long decide(long mine) {
        long theirs = swap(mine);
        return first() ? mine : theirs;
    }

    /** Returns the largest value of all the ranks that measure in step: these two, or those of several pairs. */
    default long most(long mine) {
        return Math.max(mine, swap(mine));
    }

    /** Returns the largest of a value that the two ranks of each pair share already. */
    default long mostOfPairs(long ours) {
        return ours;
    }

    /** Returns whether it is so on any rank that measures in step. */
    default boolean any(boolean here) {
        return most(here ? 1 : 0) != 0;
    }
}
