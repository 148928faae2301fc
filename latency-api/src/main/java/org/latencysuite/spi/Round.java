package org.latencysuite.spi;

/**
 * One rank's part of a round, in two halves so that computation can go between them. A batch is {@link #beginBatch},
 * many rounds inside the clock, then {@link #endBatch}.
 *
 * @implSpec {@link #start} and {@link #finish} make MPI calls and nothing else: whatever they do is measured. When
 *     {@code finish} returns on the first rank, the round is complete. In a ping-pong or a stream, the second rank
 *     receives in {@code start} and answers in {@code finish}. A collective's round is complete on each rank when
 *     {@code finish} returns there.
 */
public interface Round extends AutoCloseable {
    /** Makes the calls that set the transfer going. */
    void start();

    /** Makes the calls that complete the round. */
    void finish();

    /** Runs before a batch, untimed, on both ranks: the place to open an epoch. */
    default void beginBatch() {}

    /** Runs after a batch, untimed, on both ranks. Afterwards nothing is in flight. */
    default void endBatch() {}

    /**
     * Returns how a round is verified. The standard way expects an exact copy of the partner's message; a primitive
     * that does something else, such as adding to it, returns its own.
     */
    default Verification verification(Verification standard) {
        return standard;
    }

    /** Frees what was prepared for this size. */
    @Override
    default void close() {}
}
