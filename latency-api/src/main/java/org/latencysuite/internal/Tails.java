package org.latencysuite.internal;

import java.util.function.LongToDoubleFunction;
import java.util.function.ObjIntConsumer;
import org.HdrHistogram.Histogram;
import org.latencysuite.result.Tail;

/** Times single rounds, apart from a row's samples so that the clock's cost stays out of those. */
final class Tails {
    private static final int MOST_ROUNDS = 100_000;
    private static final int ROUNDS_FOR_P999 = 1000;
    private static final double PATIENCE_FOR_P999_NANOS = 2e9;
    private static final double LONGEST_BATCH_NANOS = 20e6;

    private Tails() {}

    static Tail measure(Rig rig, Settings settings, double roundNanos, ObjIntConsumer<long[]> timeEach) {
        double affordable = Math.max(
                (double) settings.nanosPerSize(), Math.min(ROUNDS_FOR_P999 * roundNanos, PATIENCE_FOR_P999_NANOS));
        int total = Math.clamp(
                Math.round(affordable / roundNanos),
                Sampler.FEWEST_SAMPLES,
                settings.stepped() ? 2 * ROUNDS_FOR_P999 : MOST_ROUNDS);
        long[] nanos = new long[Math.clamp((long) (LONGEST_BATCH_NANOS / roundNanos), 1, total)];
        Histogram histogram = new Histogram(3);
        for (int left = total; left > 0; left -= nanos.length) {
            int rounds = Math.min(left, nanos.length);
            rig.jvm().awaitCompiler();
            timeEach.accept(nanos, Math.ceilDiv(rounds, 16)); // Untimed, after the pause.
            timeEach.accept(nanos, rounds);
            for (int i = 0; i < rounds; i++) {
                histogram.recordValue(nanos[i]);
            }
        }
        Peer peer = rig.link().peer();
        return of(
                histogram,
                value -> settings.primitive
                        .pattern()
                        .microseconds((double) peer.decide(value), settings.primitive.window()));
    }

    /** A percentile needs at least one round beyond it. */
    static Tail of(Histogram nanos, LongToDoubleFunction reported) {
        long rounds = nanos.getTotalCount();
        return new Tail(
                rounds,
                reported.applyAsDouble(nanos.getValueAtPercentile(50)),
                rounds < 10 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(90)),
                rounds < 100 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(99)),
                rounds < ROUNDS_FOR_P999 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(99.9)),
                reported.applyAsDouble(nanos.getMaxValue()));
    }
}
