package org.latencysuite.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

/** Decides how long a sample is and how many a size needs, and takes them. */
final class Sampler {
    static final int FEWEST_SAMPLES = 10;

    /** Where every round reads the clock, a longer sample gains nothing. */
    private static final int MOST_STEPPED_ROUNDS = 32;
    /** How long to warm up again before each retake. The first is brief, since most compilations are of other code. */
    private static final long[] REWARM_NANOS = {2_000_000, 1_000_000_000};
    /** A longer sample is timed in pieces, so that the watchdog sees progress. */
    private static final double LONGEST_BATCH_NANOS = 50e6;

    private final Peer peer;
    private final Activity jvm;
    private final LongSupplier clock;
    private final Settings effort;
    private final double sampleNanos;

    /** Something to sample, with the estimate of its round that all ranks share. */
    record Subject(Series series, double roundNanos, Settings settings) {}

    /** The samples of one subject, as reported times. */
    record Samples(Timing time, int rounds, int retaken, List<Disturbance> disturbances) {
        Row row(long bytes, Pattern pattern, Optional<Overlap> overlap, Optional<Tail> tail) {
            return new Row(
                    bytes,
                    rounds,
                    time,
                    pattern.megabytesPerSecond(bytes, time.median()),
                    overlap,
                    tail,
                    retaken,
                    disturbances);
        }
    }

    /** All ranks must give the same clock cost. */
    Sampler(Peer peer, Activity jvm, LongSupplier clock, double clockNanos, Settings effort) {
        this.peer = peer;
        this.jvm = jvm;
        this.clock = clock;
        this.effort = effort;
        // Four times what keeps the clock below 0.1%, since a sample may come out shorter than planned.
        this.sampleNanos = Math.max(200_000, 4000 * clockNanos);
    }

    /**
     * Estimates a round's length, once it has stopped falling: large buffers take some twenty rounds to settle in the
     * caches. It is the best of at least three, so that one interruption can't shorten the samples.
     */
    double roundNanos(Series series, boolean stepped) {
        jvm.awaitCompiler();
        for (int rounds = 1; ; rounds *= 4) {
            long enough = rounds >= (stepped ? MOST_STEPPED_ROUNDS / 2 : 1 << 20) ? 0 : (long) sampleNanos / 4;
            long best = peer.mostOfPairs(series.time(rounds));
            for (int steady = 0; steady < 2 && best >= enough; ) {
                long nanos = peer.mostOfPairs(series.time(rounds));
                steady = nanos < best - best / 100 ? 0 : steady + 1;
                best = Math.min(best, nanos);
            }
            if (best >= enough) {
                return (double) Math.max(1, best) / rounds;
            }
        }
    }

    /** Samples the subjects in turn, so that drift hits them alike, until each is precise enough or the time is up. */
    List<Samples> measure(List<Subject> subjects) {
        List<Subject> all = subjects;
        int retaken = 0;
        for (int attempt = 0; ; attempt++) {
            Attempt taken = new Attempt(all);
            if (!taken.run(attempt < REWARM_NANOS.length)) {
                List<Samples> samples = new ArrayList<>();
                for (Track track : taken.tracks) {
                    samples.add(new Samples(
                            track.timing(taken.count), track.rounds, retaken, List.copyOf(taken.disturbances)));
                }
                return samples;
            }
            retaken += taken.count;
            all = new ArrayList<>();
            List<Series> series = new ArrayList<>();
            for (Track track : taken.tracks) {
                double roundNanos = (double) peer.most((long) (1000 * track.fastest)) / 1000;
                all.add(new Subject(track.subject.series, Math.max(1, roundNanos), track.subject.settings));
                series.add(track.subject.series);
            }
            // This size may take a path that the compiled code didn't have.
            new WarmUp(peer, jvm, clock).run(series, Math.min(REWARM_NANOS[attempt], effort.warmUpLimit.toNanos()));
        }
    }

    /** One subject's samples within an attempt. */
    private final class Track {
        final Subject subject;
        final int rounds;
        final int batch;
        final int leadIn;
        double[] nanos = {};
        double fastest = Double.MAX_VALUE;

        Track(Subject subject) {
            this.subject = subject;
            int usual = Math.clamp(
                    (long) Math.ceil(sampleNanos / subject.roundNanos),
                    1,
                    subject.settings.stepped() ? MOST_STEPPED_ROUNDS : Integer.MAX_VALUE);
            this.rounds = effort.rounds > 0 ? effort.rounds : usual;
            this.batch = Math.clamp((long) (LONGEST_BATCH_NANOS / subject.roundNanos), 1, rounds);
            this.leadIn = usual;
        }

        void take(int index) {
            long total = 0;
            for (int left = rounds; left > 0; left -= batch) {
                total += subject.series.time(Math.min(left, batch));
            }
            nanos[index] = (double) total / rounds;
            if (nanos[index] < fastest) {
                fastest = nanos[index];
            }
        }

        boolean tooShort() {
            return effort.rounds == 0 && !subject.settings.stepped() && rounds * fastest < sampleNanos / 4;
        }

        Timing timing(int count) {
            Pattern pattern = subject.settings.primitive.pattern();
            int window = subject.settings.primitive.window();
            double[] microseconds = new double[count];
            for (int i = 0; i < count; i++) {
                microseconds[i] = pattern.microseconds(nanos[i], window);
            }
            return Timing.of(microseconds);
        }
    }

    private final class Attempt {
        final Track[] tracks;
        final Set<Disturbance> disturbances = EnumSet.noneOf(Disturbance.class);
        final long start = clock.getAsLong();
        int count;

        Attempt(List<Subject> subjects) {
            tracks = new Track[subjects.size()];
            for (int i = 0; i < tracks.length; i++) {
                tracks[i] = new Track(subjects.get(i));
            }
        }

        /** Returns whether it was given up as spoiled. */
        boolean run(boolean mayGiveUp) {
            for (int more = next(); more > 0; more = next()) {
                take(more);
                if (mayGiveUp && peer.any(spoiled())) {
                    return true;
                }
            }
            return false;
        }

        /** In a long attempt, a compilation is a small part of few samples; it is stated and the samples stay. */
        private boolean spoiled() {
            boolean tooShort = false;
            for (Track track : tracks) {
                tooShort |= track.tooShort();
            }
            boolean brief = (double) count * tracks[0].rounds * tracks[0].fastest < 100e6;
            return tooShort || (brief && disturbances.contains(Disturbance.COMPILATION));
        }

        /**
         * Returns how many samples to take next. Whatever the deciding gave the JIT to do is done before they start.
         */
        private int next() {
            int wanted = peer.first() ? wanted(clock.getAsLong() - start) : 0;
            jvm.awaitCompiler();
            return (int) peer.most(wanted);
        }

        private int wanted(long elapsedNanos) {
            if (effort.samples > 0) {
                return effort.samples - count;
            }
            double planned = 0;
            for (Track track : tracks) {
                planned += track.rounds * track.subject.roundNanos;
            }
            double nanosPerSample = count == 0 ? planned : (double) elapsedNanos / count;
            long fit =
                    (long) (((double) effort.nanosPerSize() * tracks.length - (double) elapsedNanos) / nanosPerSample);
            if (count == 0) {
                return Math.clamp(fit, FEWEST_SAMPLES, Intervals.STRETCHES);
            }
            for (Track track : tracks) {
                if (Intervals.ofScatter(track.nanos, new Median().evaluate(track.nanos)) > effort.precision) {
                    // Up to half as many again, and so that each stretch keeps an odd number.
                    int step = 2 * Intervals.STRETCHES;
                    int more = step * Math.max(1, count / 2 / step);
                    return Math.clamp(fit, 0, Math.min(more, Settings.MOST_SAMPLES - count));
                }
            }
            return 0;
        }

        private void take(int samples) {
            for (Track track : tracks) {
                track.nanos = Arrays.copyOf(track.nanos, count + samples);
            }
            // Untimed rounds bring caches and clock speed back after the pause, and after another subject's turn.
            tracks[0].subject.series.time(tracks[0].leadIn);
            long collections = jvm.collections();
            long compilations = jvm.compilations();
            for (int end = count + samples; count < end; count++) {
                for (Track track : tracks) {
                    if (tracks.length > 1) {
                        track.subject.series.time(Math.ceilDiv(track.leadIn, 4));
                    }
                    track.take(count);
                }
            }
            boolean collected = jvm.collections() != collections;
            jvm.awaitCompiler();
            boolean compiled = jvm.compilations() != compilations;
            if (peer.any(collected)) {
                disturbances.add(Disturbance.COLLECTION);
            }
            if (peer.any(compiled)) {
                disturbances.add(Disturbance.COMPILATION);
            }
        }
    }
}
