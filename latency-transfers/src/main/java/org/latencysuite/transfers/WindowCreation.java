package org.latencysuite.transfers;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.latencysuite.mpi.Window;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;

/** How a one-sided primitive makes its window. */
enum WindowCreation {
    /** {@code MPI_Win_create}, over the library's buffer. */
    CREATE,
    /** {@code MPI_Win_allocate}, whose memory takes that buffer's place. */
    ALLOCATE;

    static WindowCreation of(String primitive, List<String> arguments) {
        for (WindowCreation creation : values()) {
            if (arguments.size() == 1 && creation.name().equalsIgnoreCase(arguments.getFirst())) {
                return creation;
            }
        }
        throw new IllegalArgumentException(
                primitive + " takes create or allocate, for its window, not " + arguments + ".");
    }

    List<String> arguments() {
        return this == ALLOCATE ? List.of("allocate") : List.of();
    }

    /** A get reads the partner's send buffer; everything else lands in its receive buffer. */
    Transfer open(Channel channel, boolean gets, BiFunction<Window, Message, Round> rounds) {
        MemorySegment buffer = gets ? channel.sendBuffer() : channel.receiveBuffer();
        Window window = this == CREATE
                ? channel.pair().window(buffer, channel.hints())
                : WindowAllocation.allocate(channel.pair(), buffer.byteSize(), channel.hints());
        return new Transfer() {
            @Override
            public Round prepare(Message message) {
                return rounds.apply(window, message);
            }

            @Override
            public Optional<MemorySegment> sendBuffer() {
                return gets ? Optional.of(window.memory()) : Optional.empty();
            }

            @Override
            public Optional<MemorySegment> receiveBuffer() {
                return gets ? Optional.empty() : Optional.of(window.memory());
            }

            @Override
            public void close() {
                window.close();
            }
        };
    }
}
