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

    /** Returns the bits that either rank has set. */
    default long either(long mine) {
        return mine | swap(mine);
    }
}
