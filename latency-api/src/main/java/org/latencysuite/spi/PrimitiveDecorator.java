package org.latencysuite.spi;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import org.latencysuite.result.Pattern;

/**
 * Another primitive, except for what a subclass does to its rounds. It passes on every capability, also those that
 * later releases add. Override {@link #name} if its results shouldn't be pooled with the other's.
 */
public abstract class PrimitiveDecorator implements TransferPrimitive {
    private final TransferPrimitive real;

    /** Decorates this primitive. */
    protected PrimitiveDecorator(TransferPrimitive real) {
        this.real = real;
    }

    /** Returns the round to run in place of the real one, usually a {@link RoundDecorator} of it. */
    protected abstract Round decorate(Round round, Message message, Channel channel);

    /** Runs just before the real transfer is closed. */
    protected void closing() {}

    /** Returns the same decorator around another primitive. Override it if the real one is to take arguments. */
    protected TransferPrimitive around(TransferPrimitive other) {
        throw new IllegalArgumentException("'" + name() + "' takes no arguments.");
    }

    @Override
    public String name() {
        return real.name();
    }

    @Override
    public String summary() {
        return real.summary();
    }

    @Override
    public List<String> arguments() {
        return real.arguments();
    }

    @Override
    public TransferPrimitive withArguments(List<String> arguments) {
        return around(real.withArguments(arguments));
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
    public boolean computes() {
        return real.computes();
    }

    @Override
    public boolean singleElement() {
        return real.singleElement();
    }

    @Override
    public boolean allowsPacking() {
        return real.allowsPacking();
    }

    @Override
    public boolean allowsThreads() {
        return real.allowsThreads();
    }

    @Override
    public Transfer open(Channel channel) {
        Transfer transfer = real.open(channel);
        return new Transfer() {
            @Override
            public Round prepare(Message message) {
                return decorate(transfer.prepare(message), message, channel);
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
