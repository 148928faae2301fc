package org.latencysuite.internal;

import java.util.function.Function;
import java.util.List;
import java.util.function.LongSupplier;
import org.latencysuite.spi.Message;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import org.latencysuite.result.Overlap;
import org.latencysuite.mpi.Part;
import org.latencysuite.spi.Round;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.Verification;

/** Measures one size at a time with an open transfer: prepares the round, verifies it and has it sampled. */
final class Meter {
    /** Warm-up needs thousands of rounds, so it sends empty messages where the smallest real one is larger. */
    private static final long LARGEST_WARM_UP_BYTES = 2048;

    private final OpenLink link;
    private final Settings settings;
    private final Plan plan;
    private final Runs runs;
    private final Buffers buffers;
    private final Transfer transfer;
    private final Runnable progress;
    private final Agreement both;
    private final JvmActivity jvm;
    private final Sampler sampler;
    private final boolean duplex;
    private final Work work;
    private long verifiedRounds;

    Meter(
            OpenLink link,
            Settings settings,
            Plan plan,
            Runs runs,
            Buffers buffers,
            Transfer transfer,
            JvmActivity jvm,
            Watchdog watchdog) {
        this.link = link;
        this.settings = settings;
        this.plan = plan;
        this.runs = runs;
        this.buffers = buffers;
        this.transfer = transfer;
        this.jvm = jvm;
        this.progress = watchdog::beat;
        this.both = new Agreement(link);
        long clockNanos = link.control().decide((long) Math.ceil(Clock.COST));
        this.sampler = new Sampler(link.control(), jvm, Clock.NANOS, (double) clockNanos, settings);
        this.duplex = settings.primitive.pattern().isDuplex();
        this.work = new Work(link.first() || duplex);
    }

    void verify(long count) {
        with(count, Prepared::verifiedRound);
    }

    /** Returns a warning if the JIT didn't settle. */
    List<String> warmUp() {
        long count = plan.layout().span(settings.segments) <= LARGEST_WARM_UP_BYTES ? settings.segments : 0;
        work.setSteps(20);
        WarmUp warmUp = new WarmUp(link.control(), jvm, Clock.NANOS);
        boolean settled = with(count, size -> warmUp.run(size.series(), settings.warmUpLimit.toNanos()));
        if (link.control().either(jvm.compiles() ? 0 : 1) != 0) {
            return List.of("A JVM runs without its JIT, so short messages read too slow. Drop -Xint.");
        }
        return settled
                ? List.of()
                : List.of("The JIT had not settled within the warm-up limit, so short messages may read too slow."
                        + " Free the ranks' cores, or raise Benchmark.warmUpLimit.");
    }

    Row measure(long count) {
        return with(count, size -> {
            size.verifiedRound();
            List<Series> series = size.series();
            double roundNanos = sampler.roundNanos(series.getFirst());
            long steps = settings.overlap ? fitWork(series.get(1), roundNanos) : 0;
            return row(settings, plan.layout().bytes(count), sampler.measure(series, roundNanos), steps);
        });
    }

    static Row row(Settings settings, long bytes, Sampler.Samples samples, long steps) {
        List<Timing> timings = samples.timings();
        Timing time = timings.getFirst();
        return new Row(
                bytes,
                samples.rounds(),
                time,
                settings.primitive.pattern().megabytesPerSecond(bytes, time.median()),
                settings.overlap ? Optional.of(Overlap.of(steps, time, timings.get(1), timings.get(2))) : Optional.empty(),
                samples.retaken(),
                samples.disturbances());
    }

    /** Sizes the computation to last as long as a round, and returns its steps. */
    private long fitWork(Series alone, double roundNanos) {
        long steps = 1000;
        for (int pass = 0; pass < 2; pass++) {
            work.setSteps(steps);
            steps = Math.max(1, Math.round(steps * roundNanos / sampler.roundNanos(alone)));
        }
        work.setSteps(steps);
        return steps;
    }

    /** Prepares a size, uses it and frees it, unless the link broke meanwhile. */
    private <T> T with(long count, Function<Prepared, T> use) {
        Prepared size = new Prepared(count);
        try {
            T value = use.apply(size);
            size.round.close();
            return value;
        } catch (Agreement.Failure e) {
            size.round.close();
            throw e;
        }
    }

    private final class Prepared implements Message {
        private final long count;
        private final Round round;
        private final Verification verification;

        Prepared(long count) {
            this.count = count;
            this.round = both.collectively(() -> transfer.prepare(this));
            boolean receives = settings.primitive.receives(link.first());
            this.verification = round.verification(
                    new CopyCheck(plan.layout(), runs, count, buffers.send(), buffers.receive(), link.first(), receives));
        }

        @Override
        public Part[] outgoing() {
            return plan.layout().parts(link.mpi(), buffers.send(), count, settings.segments);
        }

        @Override
        public Part[] incoming() {
            return plan.layout().parts(link.mpi(), buffers.receive(), count, settings.segments);
        }

        @Override
        public long bytes() {
            return plan.layout().bytes(count);
        }

        long verifiedRound() {
            return verified(batch(round, null));
        }

        /** Returns the transfer; with overlap, then the computation alone and both together. */
        List<Series> series() {
            Series alone = timed(batch(round, null));
            return settings.overlap
                    ? List.of(alone, computation(), timed(batch(round, work)))
                    : List.of(alone);
        }

        private Series computation() {
            Batch batch = batch(Work.NO_TRANSFER, work);
            return settings.stepped() ? stepped(() -> batch.time(1)) : batch;
        }

        private Series timed(Batch batch) {
            return settings.stepped() ? stepped(() -> verified(batch)) : batch;
        }

        private long verified(Batch batch) {
            long number = verifiedRounds++;
            verification.arrange(number);
            progress.run();
            long nanos = batch.time(1);
            both.expect(verification.check(number));
            return nanos;
        }

        private Batch batch(Round timed, @Nullable Work between) {
            return new Batch(link.control(), Clock.NANOS, duplex, timed, between, progress);
        }

        private static Series stepped(LongSupplier oneRound) {
            return rounds -> {
                long total = 0;
                for (int i = 0; i < rounds; i++) {
                    total += oneRound.getAsLong();
                }
                return total;
            };
        }
    }
}
