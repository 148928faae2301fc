package org.latencysuite.internal;

import java.util.ArrayList;
import java.util.Arrays;
import org.latencysuite.result.Disturbance;
import java.util.List;
import java.util.function.LongSupplier;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Timing;

/** Decides how long a sample is and how many a size needs, and takes them. */
final class Sampler {
    static final int FEWEST_SAMPLES = 10;

    private static final int USUAL_SAMPLES = 20;
    private static final int MOST_RETAKES = 2;
    private static final long REWARM_NANOS = 10_000_000;
    /** A longer sample is timed in pieces, so that the watchdog sees progress. */
    private static final double LONGEST_BATCH_NANOS = 50e6;

    private static final int COLLECTED = 1;
    private static final int COMPILED = 2;

    private final Peer peer;
    private final Activity jvm;
    private final LongSupplier clock;
    private final Settings settings;
    private final double sampleNanos;

    /** The samples of each series, as reported times. */
    record Samples(List<Timing> timings, int rounds, int retaken, List<Disturbance> disturbances) {}

    /** Both ranks must give the same clock cost. */
    Sampler(Peer peer, Activity jvm, LongSupplier clock, double clockNanos, Settings settings) {
        this.peer = peer;
        this.jvm = jvm;
        this.clock = clock;
        this.settings = settings;
        // Four times what keeps the clock below 0.1%, since a sample may come out shorter than planned.
        this.sampleNanos = Math.max(200_000, 4000 * clockNanos);
    }

    /** Estimates a round's length. It takes the best of three, so that one interruption can't shorten the samples. */
    double roundNanos(Series series) {
        jvm.awaitCompiler();
        for (int rounds = 1; ; rounds *= 4) {
            long best = series.time(rounds);
            for (int again = 0; again < 2 && best >= sampleNanos / 4; again++) {
                best = Math.min(best, series.time(rounds));
            }
            if (best >= sampleNanos / 4 || rounds >= 1 << 20) {
                return (double) Math.max(1, best) / rounds;
            }
        }
    }

    /** Samples the series in turn, so that drift hits them alike, until each is precise enough or the time is up. */
    Samples measure(List<Series> all, double roundNanos) {
        double estimate = roundNanos;
        int retaken = 0;
        for (int attempt = 0; ; attempt++) {
            Attempt taken = new Attempt(all, estimate);
            boolean mayRetake = attempt < MOST_RETAKES;
            taken.run(mayRetake);
            if (!mayRetake || !taken.spoiled()) {
                return taken.samples(retaken);
            }
            retaken += taken.count;
            estimate = taken.fastestRound;
            // This size may take a path that the compiled code didn't have.
            new WarmUp(peer, jvm, clock).run(all, REWARM_NANOS);
        }
    }

    private final class Attempt {
        private final Series[] all;
        private final double roundNanos;
        private final int rounds;
        private final int batch;
        private final double[][] nanos;
        private int count;
        private long disturbed;
        private double fastestRound = Double.MAX_VALUE;

        Attempt(List<Series> all, double roundNanos) {
            this.all = all.toArray(new Series[0]);
            this.roundNanos = roundNanos;
            this.rounds = settings.rounds > 0 ? settings.rounds : (int) Math.ceil(sampleNanos / roundNanos);
            this.batch = Math.clamp((long) (LONGEST_BATCH_NANOS / roundNanos), 1, rounds);
            this.nanos = new double[all.size()][0];
        }

        void run(boolean stopIfSpoiled) {
            long start = clock.getAsLong();
            int more = next(start);
            while (more > 0) {
                take(more);
                more = stopIfSpoiled && spoiled() ? 0 : next(start);
            }
        }

        /** In a long attempt, a compilation is a small part of few samples; it is stated and the samples stay. */
        boolean spoiled() {
            boolean brief = (double) count * rounds * fastestRound < 100e6;
            boolean tooShort = settings.rounds == 0 && rounds * fastestRound < sampleNanos / 4;
            return tooShort || (brief && (disturbed & COMPILED) != 0);
        }

        Samples samples(int retaken) {
            List<Timing> timings = new ArrayList<>();
            for (double[] series : nanos) {
                timings.add(timing(series));
            }
            List<Disturbance> disturbances = new ArrayList<>();
            if ((disturbed & COLLECTED) != 0) {
                disturbances.add(Disturbance.COLLECTION);
            }
            if ((disturbed & COMPILED) != 0) {
                disturbances.add(Disturbance.COMPILATION);
            }
            return new Samples(timings, rounds, retaken, disturbances);
        }

        /** Returns how many samples to take next. Whatever the deciding gave the JIT to do is done before they start. */
        private int next(long start) {
            int wanted = peer.first() ? wanted(clock.getAsLong() - start) : 0;
            jvm.awaitCompiler();
            return (int) peer.decide(wanted);
        }

        private int wanted(long elapsedNanos) {
            if (settings.samples > 0) {
                return settings.samples - count;
            }
            double nanosPerSample = count == 0 ? roundNanos * rounds * all.length : (double) elapsedNanos / count;
            long fit = (long) ((settings.nanosPerSize() - elapsedNanos) / nanosPerSample);
            if (count == 0) {
                return Math.clamp(fit, FEWEST_SAMPLES, USUAL_SAMPLES);
            }
            for (double[] series : nanos) {
                if (timing(series).intervalPercent() > settings.precision) {
                    return Math.clamp(fit, 0, Math.min(count, Settings.MOST_SAMPLES - count));
                }
            }
            return 0;
        }

        private void take(int samples) {
            for (int i = 0; i < all.length; i++) {
                nanos[i] = Arrays.copyOf(nanos[i], count + samples);
            }
            // An untimed batch brings caches and clock speed back after the pause.
            all[0].time(Math.clamp((long) (sampleNanos / roundNanos), 1, batch));
            long collections = jvm.collections();
            long compilations = jvm.compilations();
            for (int end = count + samples; count < end; count++) {
                for (int i = 0; i < all.length; i++) {
                    long total = 0;
                    for (int left = rounds; left > 0; left -= batch) {
                        total += all[i].time(Math.min(left, batch));
                    }
                    nanos[i][count] = (double) total / rounds;
                }
                if (nanos[0][count] < fastestRound) {
                    fastestRound = nanos[0][count];
                }
            }
            boolean collected = jvm.collections() != collections;
            jvm.awaitCompiler();
            boolean compiled = jvm.compilations() != compilations;
            disturbed |= peer.either((collected ? COLLECTED : 0) | (compiled ? COMPILED : 0));
        }

        private Timing timing(double[] series) {
            Pattern pattern = settings.primitive.pattern();
            int window = settings.primitive.window();
            double[] microseconds = new double[count];
            for (int i = 0; i < count; i++) {
                microseconds[i] = pattern.microseconds(series[i], window);
            }
            return Timing.of(microseconds);
        }
    }
}
