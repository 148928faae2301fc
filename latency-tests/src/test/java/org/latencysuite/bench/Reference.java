package org.latencysuite.bench;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;

/** A bare loop that makes a primitive's calls without this library, on the same buffers and communicator. */
public interface Reference extends AutoCloseable {
    /** Sets the message. */
    void prepare(Message message);

    /** Returns this rank's nanoseconds for so many rounds. */
    long time(int rounds);

    @Override
    void close();

    /** Returns the memory that a one-sided primitive of this name exposes. */
    static Optional<MemorySegment> exposed(String name, Channel channel) {
        if (name.startsWith("get_") && !name.endsWith("accumulate")) {
            return Optional.of(channel.sendBuffer());
        }
        return name.matches("put_.*|.*accumulate|.*_and_.*") ? Optional.of(channel.receiveBuffer()) : Optional.empty();
    }
}
