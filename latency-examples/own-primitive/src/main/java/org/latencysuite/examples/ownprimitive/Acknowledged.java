package org.latencysuite.examples.ownprimitive;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A ping-pong that sends synchronously one way, and normally the other. */
public final class Acknowledged implements TransferPrimitive {
    @Override
    public String name() {
        return "acknowledged";
    }

    @Override
    public Pattern pattern() {
        return Pattern.PING_PONG;
    }

    @Override
    public Transfer open(Channel channel) {
        Comm comm = channel.comm();
        int partner = channel.partner();
        boolean first = channel.first();
        return message -> new Round() {
            private final Part[] out = message.outgoing();
            private final Part[] in = message.incoming();

            @Override
            public void start() {
                for (int i = 0; i < out.length; i++) {
                    if (first) {
                        comm.ssend(out[i], partner, 0);
                    } else {
                        comm.recv(in[i], partner, 0);
                    }
                }
            }

            @Override
            public void finish() {
                for (int i = 0; i < out.length; i++) {
                    if (first) {
                        comm.recv(in[i], partner, 0);
                    } else {
                        comm.send(out[i], partner, 0);
                    }
                }
            }
        };
    }
}
