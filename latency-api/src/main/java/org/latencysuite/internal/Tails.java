package org.latencysuite.internal;

import java.util.Arrays;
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
        long[] all = new long[total];
        // A compilation would show as the worst round, so then all are taken again, twice at most.
        for (int attempt = 0; attempt < 3; attempt++) {
            rig.jvm().awaitCompiler();
            long compilations = rig.jvm().compilations();
            timeEach.accept(nanos, Math.ceilDiv(nanos.length, 16)); // Untimed, after the pause.
            for (int done = 0; done < total; done += nanos.length) {
                int rounds = Math.min(total - done, nanos.length);
                timeEach.accept(nanos, rounds);
                System.arraycopy(nanos, 0, all, done, rounds);
            }
            if (!rig.link().peer().any(rig.jvm().awaitCompiler() || rig.jvm().compilations() != compilations)) {
                break;
            }
        }
        Histogram histogram = new Histogram(3);
        Arrays.stream(all).forEach(histogram::recordValue);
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
