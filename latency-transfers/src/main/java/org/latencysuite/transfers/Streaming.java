package org.latencysuite.transfers;

import java.util.List;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A window of messages in flight at once, one way or both. */
record Streaming(Pattern pattern, int window) implements TransferPrimitive {

    private static final int LARGEST_WINDOW = 65_536;

    Streaming {
        if (window < 1 || window > LARGEST_WINDOW) {
            throw new IllegalArgumentException("A stream's window must be from 1 to " + LARGEST_WINDOW + ": " + window);
        }
    }

    @Override
    public String name() {
        return pattern.isDuplex() ? "stream_duplex" : "stream";
    }

    @Override
    public String summary() {
        return "a window of Irecv and Isend, Waitall; " + name() + ":WINDOW, by default " + window;
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        if (arguments.size() != 1 || !arguments.getFirst().matches("\\d{1,9}")) {
            throw new IllegalArgumentException(
                    name() + " takes its window, as in " + name() + ":64, not " + arguments + ".");
        }
        return new Streaming(pattern, Integer.parseInt(arguments.getFirst()));
    }

    @Override
    public Transfer open(Channel channel) {
        // Both ways at once, the partner's messages are the reply.
        return message -> pattern.isDuplex()
                ? new TwoSided.IsendIrecvDuplex(new TwoSidedCalls(channel, message))
                : new OneWay(new TwoSidedCalls(channel, message));
    }

    private record OneWay(TwoSidedCalls calls) implements Round {
        @Override
        public void start() {
            if (calls.first()) {
                calls.isend();
            } else {
                calls.irecv();
                calls.await();
            }
        }

        @Override
        public void finish() {
            if (calls.first()) {
                calls.await();
            }
            calls.reply();
        }
    }
}
