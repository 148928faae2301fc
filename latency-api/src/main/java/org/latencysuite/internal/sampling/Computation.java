package org.latencysuite.internal.sampling;

import org.latencysuite.spi.Round;

/**
 * The computation for overlap and for the control: steps of a xorshift generator. Each depends on the one before and
 * the last is kept, so the JIT can neither drop nor shorten them. It touches no memory, so it doesn't compete with the
 * transfer for cache.
 */
public final class Computation {
    /** A round without a transfer, to time the computation alone in the same loop. */
    public static final Round NO_TRANSFER = new Round() {
        @Override
        public void start() {}

        @Override
        public void finish() {}
    };

    private final boolean computes;
    private long steps;
    private long state = 1;

    /** One that doesn't compute takes no steps, whatever it is set to. */
    public Computation(boolean computes) {
        this.computes = computes;
    }

    public void setSteps(long count) {
        steps = computes ? count : 0;
    }

    public void run() {
        long x = state;
        for (long i = 0; i < steps; i++) {
            x ^= x << 7;
            x ^= x >>> 9;
        }
        state = x;
    }
}
