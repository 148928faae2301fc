package org.latencysuite.tests;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A primitive that is another one, except for what a subclass does to its rounds. */
public abstract class Forwarding implements TransferPrimitive {
    private final TransferPrimitive real;

    protected Forwarding(TransferPrimitive real) {
        this.real = real;
    }

    protected abstract Round wrap(Round round, Message message, Channel channel);

    /** Runs just before the real transfer is closed. */
    protected void closing() {}

    @Override
    public String name() {
        return real.name();
    }

    @Override
    public Pattern pattern() {
        return real.pattern();
    }

    @Override
    public int window() {
        return real.window();
    }

    @Override
    public boolean receives(boolean first) {
        return real.receives(first);
    }

    @Override
    public boolean singleElement() {
        return real.singleElement();
    }

    @Override
    public boolean computes() {
        return real.computes();
    }

    @Override
    public Transfer open(Channel channel) {
        Transfer transfer = real.open(channel);
        return new Transfer() {
            @Override
            public Round prepare(Message message) {
                return wrap(transfer.prepare(message), message, channel);
            }

            @Override
            public Optional<MemorySegment> sendBuffer() {
                return transfer.sendBuffer();
            }

            @Override
            public Optional<MemorySegment> receiveBuffer() {
                return transfer.receiveBuffer();
            }

            @Override
            public void close() {
                closing();
                transfer.close();
            }
        };
    }
}
