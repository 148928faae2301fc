package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Message;
import org.latencysuite.spi.PrimitiveDecorator;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.RoundDecorator;
import org.latencysuite.spi.TransferPrimitive;

/** Another primitive, with a counter that is read on either side of each batch that the benchmark itself times. */
final class Counting extends PrimitiveDecorator {
    private final LongSupplier counter;
    private final long[] latest;
    private int batches;

    /** It keeps the counts of so many batches, of messages that aren't empty. */
    Counting(TransferPrimitive real, LongSupplier counter, int batches) {
        super(real);
        this.counter = counter;
        this.latest = new long[batches];
    }

    /** Returns the sum over the last batches, which are samples and their lead-ins. */
    long inLastBatches() {
        assertThat(batches).isGreaterThan(latest.length);
        return LongStream.of(latest).sum();
    }

    @Override
    protected Round decorate(Round real, Message message, Channel channel) {
        return message.bytes() == 0
                ? real
                : new RoundDecorator(real) {
                    private long before;

                    @Override
                    public void beginBatch() {
                        real.beginBatch();
                        before = counter.getAsLong();
                    }

                    @Override
                    public void endBatch() {
                        latest[batches++ % latest.length] = counter.getAsLong() - before;
                        real.endBatch();
                    }
                };
    }
}
