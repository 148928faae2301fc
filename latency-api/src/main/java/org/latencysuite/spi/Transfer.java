package org.latencysuite.spi;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** A primitive that is open for one benchmark. */
@FunctionalInterface
public interface Transfer extends AutoCloseable {
    /**
     * Returns this rank's round for one size, untimed. Both ranks call it at the same time, for the sizes asked for,
     * for a short warm-up message and for the empty one. A sweep visits each size many times, and prepares it anew each
     * time; the round before has been closed by then.
     */
    Round prepare(Message message);

    /**
     * Returns memory to receive into instead of the channel's, for a primitive that has to allocate its own. It is at
     * least as large as the channel's buffer. Messages start at its first page boundary, which their parts'
     * displacements include.
     */
    default Optional<MemorySegment> receiveBuffer() {
        return Optional.empty();
    }

    /** Returns memory to send from instead of the channel's, as {@link #receiveBuffer} does. */
    default Optional<MemorySegment> sendBuffer() {
        return Optional.empty();
    }

    /** Frees what was opened. Both ranks call it at the same time; neither does once a round has thrown. */
    @Override
    default void close() {}
}
