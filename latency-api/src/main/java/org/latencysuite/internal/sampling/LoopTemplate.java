package org.latencysuite.internal.sampling;

import java.util.function.LongSupplier;
import org.latencysuite.spi.Round;

/** Everything that runs inside the clock. It is loaded only as the copies in {@link Loop#COPIES}. */
final class LoopTemplate implements Loop {
    @Override
    public long time(LongSupplier clock, Round round, int rounds) {
        long start = clock.getAsLong();
        for (int i = 0; i < rounds; i++) {
            round.start();
            round.finish();
        }
        return clock.getAsLong() - start;
    }

    @Override
    public long time(LongSupplier clock, Round round, int rounds, Computation between) {
        long start = clock.getAsLong();
        for (int i = 0; i < rounds; i++) {
            round.start();
            between.run();
            round.finish();
        }
        return clock.getAsLong() - start;
    }

    @Override
    public void timeEach(LongSupplier clock, Round round, long[] nanos, int rounds) {
        long before = clock.getAsLong();
        for (int i = 0; i < rounds; i++) {
            round.start();
            round.finish();
            long now = clock.getAsLong();
            nanos[i] = now - before;
            before = now;
        }
    }
}
