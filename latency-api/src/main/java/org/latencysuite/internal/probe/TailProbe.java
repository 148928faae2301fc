package org.latencysuite.internal.probe;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.Timed;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

/** Times single rounds, apart from a row's samples so that the clock's cost stays out of those. */
record TailProbe(Rig rig, Team pair, double nanosPerSize) implements Probe {
    private static final int FEWEST_ROUNDS = 10;
    private static final int MOST_ROUNDS = 100_000;
    private static final int ROUNDS_FOR_P999 = 1000;
    private static final double PATIENCE_FOR_P999_NANOS = 2e9;
    private static final double LONGEST_BATCH_NANOS = 20e6;

    @Override
    public Optional<Gauge> at(Size size) {
        return Optional.of(new TailGauge(this, size));
    }

    /** A percentile needs at least one round beyond it. */
    static Tail tailOf(Histogram nanos, LongToDoubleFunction reported) {
        long rounds = nanos.getTotalCount();
        return new Tail(
                rounds,
                reported.applyAsDouble(nanos.getValueAtPercentile(50)),
                rounds < 10 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(90)),
                rounds < 100 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(99)),
                rounds < ROUNDS_FOR_P999 ? Double.NaN : reported.applyAsDouble(nanos.getValueAtPercentile(99.9)),
                reported.applyAsDouble(nanos.getMaxValue()));
    }

    private Tail measure(Size size, double roundNanos) {
        double affordable = Math.max(nanosPerSize, Math.min(ROUNDS_FOR_P999 * roundNanos, PATIENCE_FOR_P999_NANOS));
        int total = Math.clamp(
                Math.round(affordable / roundNanos), FEWEST_ROUNDS, size.stepped() ? 2 * ROUNDS_FOR_P999 : MOST_ROUNDS);
        long[] nanos = new long[Math.clamp((long) (LONGEST_BATCH_NANOS / roundNanos), 1, total)];
        long[] all = new long[total];
        // A compilation would show as the worst round, so then all are taken again, twice at most.
        for (int attempt = 0; attempt < 3; attempt++) {
            rig.jvm().awaitCompiler();
            long compilations = rig.jvm().compilations();
            size.timeEach(nanos, Math.ceilDiv(nanos.length, 16)); // Untimed, after the pause.
            for (int done = 0; done < total; done += nanos.length) {
                int rounds = Math.min(total - done, nanos.length);
                size.timeEach(nanos, rounds);
                System.arraycopy(nanos, 0, all, done, rounds);
            }
            if (!rig.team().any(rig.jvm().awaitCompiler() || rig.jvm().compilations() != compilations)) {
                break;
            }
        }
        Histogram histogram = new Histogram(3);
        Arrays.stream(all).forEach(histogram::recordValue);
        return tailOf(histogram, value -> size.microseconds((double) pair.broadcast(value)));
    }

    private static final class TailGauge implements Gauge {
        private final TailProbe probe;
        private final Size size;
        private double roundNanos;
        private volatile @Nullable Tail tail;

        TailGauge(TailProbe probe, Size size) {
            this.probe = probe;
            this.size = size;
        }

        @Override
        public String name() {
            return Facts.TAIL.name();
        }

        @Override
        public List<Timed> toWarmUp() {
            long[] nanos = new long[2];
            Timed each = rounds -> {
                size.timeEach(nanos, rounds);
                return nanos[0];
            };
            return size.stepped() ? List.of() : List.of(each);
        }

        @Override
        public double calibrate(double estimate, ToDoubleFunction<Timed> estimator) {
            roundNanos = estimate;
            return estimate;
        }

        @Override
        public boolean measuresApart() {
            return true;
        }

        @Override
        public void measure() {
            tail = probe.measure(size, roundNanos);
        }

        @Override
        public Optional<Secondary> result(Timing transfer, List<Timing> companions) {
            return Optional.ofNullable(tail).map(Tail::asSecondary);
        }
    }
}
