package org.latencysuite.spi;

import org.latencysuite.result.Pattern;

/**
 * Makes the MPI calls of one round. Buffers, verification, warm-up, timing, overlap and statistics come from the
 * library.
 */
public interface TransferPrimitive extends BuildingBlock<TransferPrimitive> {
    /** Returns what one round is, which decides how its time and bandwidth are reported. */
    Pattern pattern();

    /**
     * Sets up what a whole benchmark needs, such as a window. Both ranks call it at the same time.
     *
     * @implSpec When MPI refuses something here on both ranks, the benchmark counts as unsupported and a run goes on
     *     with its next one.
     */
    Transfer open(Channel channel);

    /** Returns how many messages a rank sends in one round of a stream. Each has memory of its own. */
    default int window() {
        return 1;
    }

    /** Returns whether a rank holds its partner's message after a round. Each rank that does has it verified. */
    default boolean receives(boolean first) {
        return !first || pattern() == Pattern.PING_PONG || pattern().isDuplex();
    }

    /** Returns whether its time depends on the values in its buffers. Then no interleaved variant shares those. */
    default boolean computes() {
        return false;
    }

    /** Returns whether it moves exactly one element, as the atomic operations do. Then no other size is measured. */
    default boolean singleElement() {
        return false;
    }

    /**
     * Returns whether data can be packed before a rank's calls and unpacked after them. That takes rounds that keep to
     * {@link Round}'s order of halves, and a partner that leaves this rank's buffers alone in between.
     */
    default boolean allowsPacking() {
        return pattern() != Pattern.ONE_WAY;
    }

    /** Returns whether several threads of a rank can run it at once, each on a transfer of its own. */
    default boolean allowsThreads() {
        return pattern() != Pattern.ONE_WAY;
    }
}
