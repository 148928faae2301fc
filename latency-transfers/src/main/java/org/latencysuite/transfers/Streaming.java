package org.latencysuite.transfers;

import java.util.List;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A window of messages in flight at once, one way or both, and behind so many receives that never match. */
record Streaming(Pattern pattern, int window, int unmatched) implements TransferPrimitive {

    private static final int LARGEST_WINDOW = 65_536;
    private static final String UNMATCHED = "unmatched=";

    Streaming {
        if (unmatched < 0 || unmatched > LARGEST_WINDOW) {
            throw new IllegalArgumentException(
                    "A stream can be behind up to " + LARGEST_WINDOW + " unmatched receives: " + unmatched);
        }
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
        return "a window of Irecv and Isend, Waitall; " + name() + ":WINDOW, by default " + window
                + ", and :unmatched=N";
    }

    /** The window is a setting of its own in results. */
    @Override
    public List<String> arguments() {
        return unmatched == 0 ? List.of() : List.of(UNMATCHED + unmatched);
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        if (!String.join(":", arguments).matches("\\d{1,9}|(\\d{1,9}:)?" + UNMATCHED + "\\d{1,9}")) {
            throw new IllegalArgumentException(name() + " takes its window and a number of unmatched receives, as in "
                    + name() + ":64 or " + name() + ":64:" + UNMATCHED + "100, not " + arguments + ".");
        }
        String last = arguments.getLast();
        return new Streaming(
                pattern,
                arguments.getFirst().startsWith(UNMATCHED) ? window : Integer.parseInt(arguments.getFirst()),
                last.startsWith(UNMATCHED) ? Integer.parseInt(last.substring(UNMATCHED.length())) : unmatched);
    }

    @Override
    public Transfer open(Channel channel) {
        return message -> {
            TwoSidedCalls calls = new TwoSidedCalls(channel, message);
            // Both ways at once, the partner's messages are the reply.
            Round round = pattern.isDuplex() ? new TwoSided.IsendIrecvDuplex(calls) : new OneWay(calls);
            return unmatched > 0 && receives(channel.first())
                    ? new UnmatchedQueue(round, channel, message, unmatched)
                    : round;
        };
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
