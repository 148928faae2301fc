package org.latencysuite.testing;

import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/**
 * A ping-pong for the in-memory MPI.
 *
 * @param onOpen may refuse
 * @param beforeRound runs inside the clock, before each round
 */
public record PingPong(String name, Consumer<Channel> onOpen, BiConsumer<Channel, Message> beforeRound)
        implements TransferPrimitive {
    public static PingPong plain() {
        return doing("plain", (_, _) -> {});
    }

    public static PingPong doing(String name, BiConsumer<Channel, Message> beforeRound) {
        return new PingPong(name, _ -> {}, beforeRound);
    }

    public static PingPong unsupported() {
        return new PingPong(
                "refusing",
                _ -> {
                    throw new UnsupportedOperationException("it won't.");
                },
                (_, _) -> {});
    }

    /** Returns a benchmark whose numbers don't matter. */
    public Benchmark quick() {
        return Benchmark.of(this).sizes(Sizes.bytes(8, 64)).samples(2).rounds(2).warmUpLimit(Duration.ofNanos(1));
    }

    @Override
    public Pattern pattern() {
        return Pattern.PING_PONG;
    }

    @Override
    public Transfer open(Channel channel) {
        onOpen.accept(channel);
        return message -> new Round() {
            @Override
            public void start() {
                beforeRound.accept(channel, message);
                half(channel.first());
            }

            @Override
            public void finish() {
                half(!channel.first());
            }

            private void half(boolean sends) {
                for (Part part : sends ? message.outgoing() : message.incoming()) {
                    if (sends) {
                        channel.comm().send(part, channel.partner(), 0);
                    } else {
                        channel.comm().recv(part, channel.partner(), 0);
                    }
                }
            }
        };
    }
}
