package org.latencysuite.internal.sampling;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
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

    @Override
    public void timeInWindows(
            LongSupplier clock, Round round, @Nullable Computation between, Windows windows, long[] nanos, int rounds) {
        long start = windows.first();
        long ready = clock.getAsLong();
        for (int i = 0; i < rounds; i++) {
            long began = ready;
            while (began < start) {
                began = clock.getAsLong();
            }
            round.start();
            if (between != null) {
                between.run();
            }
            round.finish();
            long ended = clock.getAsLong();
            // Without a branch: the JIT would drop this code when it first took one that it hadn't seen.
            long notReady = (start - ready) >> (Long.SIZE - 1);
            long interrupted = (start + windows.tolerance() - began) >> (Long.SIZE - 1);
            nanos[i] = (ended - start) | (notReady & NOT_READY) | (interrupted & LATE);
            ready = ended;
            start += windows.length();
        }
    }
}
