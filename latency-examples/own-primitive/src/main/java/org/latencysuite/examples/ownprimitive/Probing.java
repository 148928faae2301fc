package org.latencysuite.examples.ownprimitive;

import java.util.function.Consumer;
import org.latencysuite.mpi.MpiFunction;
import org.latencysuite.mpi.NativeMpi;
import org.latencysuite.mpi.Part;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A ping-pong that asks for each message's size before it receives it, as a program does that doesn't know. */
public final class Probing implements TransferPrimitive {
    /** Creates it, as {@code ServiceLoader} does. */
    public Probing() {}

    @Override
    public String name() {
        return "probing";
    }

    @Override
    public Pattern pattern() {
        return Pattern.PING_PONG;
    }

    @Override
    public Transfer open(Channel channel) {
        NativeMpi c = channel.comm().mpi().nativeMpi();
        MpiFunction probe = c.function("MPI_Probe");
        MpiFunction recv = c.function("MPI_Recv");
        long anySource = c.constant("MPI_ANY_SOURCE");
        long noStatus = c.constant("MPI_STATUS_IGNORE");
        NativeMpi.Status status = c.status();
        long comm = channel.comm().handle();
        int tag = channel.tag();
        Consumer<Part> receive = part -> {
            probe.call(anySource, tag, comm, status.address());
            int count = status.count(part.datatype());
            recv.call(part.address(), count, part.datatype().handle(), status.source(), tag, comm, noStatus);
        };
        return message -> new Round() {
            private final Part[] out = message.outgoing();
            private final Part[] in = message.incoming();

            @Override
            public void start() {
                half(channel.first());
            }

            @Override
            public void finish() {
                half(!channel.first());
            }

            private void half(boolean sends) {
                for (int i = 0; i < out.length; i++) {
                    if (sends) {
                        channel.comm().send(out[i], channel.partner(), tag);
                    } else {
                        receive.accept(in[i]);
                    }
                }
            }
        };
    }
}
