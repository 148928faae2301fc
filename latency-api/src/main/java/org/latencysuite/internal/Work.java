package org.latencysuite.internal;

import org.latencysuite.spi.Round;

/**
 * The computation for overlap: steps of a xorshift generator. Each depends on the one before and the last is kept, so
 * the JIT can neither drop nor shorten them. It touches no memory, so it doesn't compete with the transfer for cache.
 */
final class Work {
    /** A round without a transfer, to time the computation alone in the same loop. */
    static final Round NO_TRANSFER = new Round() {
        @Override
        public void start() {}

        @Override
        public void finish() {}
    };

    private final boolean computes;
    private long steps;
    private long state = 1;

    /** A rank that only answers doesn't compute: its computing would delay the answer, which isn't the question. */
    Work(boolean computes) {
        this.computes = computes;
    }

    void setSteps(long count) {
        steps = computes ? count : 0;
    }

    void run() {
        long x = state;
        for (long i = 0; i < steps; i++) {
            x ^= x << 7;
            x ^= x >>> 9;
        }
        state = x;
    }
}
