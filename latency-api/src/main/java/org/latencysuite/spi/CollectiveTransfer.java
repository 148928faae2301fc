package org.latencysuite.spi;

/** A collective primitive that is open for one benchmark. */
@FunctionalInterface
public interface CollectiveTransfer extends AutoCloseable {
    /**
     * Returns this rank's round for one size, untimed. All ranks call it at the same time, for the sizes asked for and
     * for a short or empty one to warm up with. A sweep prepares each size many times; the round before has been closed
     * by then.
     */
    Round prepare(Blocks blocks);

    /** Frees what was opened. All ranks call it at the same time; none does once a round has thrown. */
    @Override
    default void close() {}
}
