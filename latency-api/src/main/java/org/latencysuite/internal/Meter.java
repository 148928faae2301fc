package org.latencysuite.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BufferUse;
import org.latencysuite.mpi.Comm;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.Verification;

/** An open transfer and its memory. It measures one size at a time: prepares the round, verifies it, has it sampled. */
final class Meter {
    /** Warm-up needs thousands of rounds, so it sends empty messages where the smallest real one is larger. */
    private static final long LARGEST_WARM_UP_BYTES = 2048;

    private final Rig rig;
    private final Settings settings;
    private final Plan plan;
    private final Runs sentRuns;
    private final Runs receivedRuns;
    private final Storage storage;
    private final Comm comm;
    private final Transfer transfer;
    private final boolean duplex;
    private final Work work;
    private long steppedRounds;

    private Meter(Rig rig, Settings settings, Plan plan, Storage.Shared shared, Consumer<Runnable> frees) {
        OpenLink link = rig.link();
        Agreement both = rig.both();
        this.rig = rig;
        this.settings = settings;
        this.plan = plan;
        this.duplex = settings.primitive.pattern().isDuplex();
        this.work = new Work(link.first() || duplex);
        this.sentRuns = both.get(() -> Runs.of(link, plan.sent()));
        this.receivedRuns = plan.twoTypes() ? both.get(() -> Runs.of(link, plan.received())) : sentRuns;
        this.storage = both.get(() -> new Storage(shared, settings, plan));
        this.comm = both.collectively(() -> link.data().dup(settings.hints));
        frees.accept(comm::close);
        Channel channel = new OpenChannel(
                link, comm, plan.packed().orElse(plan.received()).datatype(), storage, settings.hints);
        this.transfer = both.collectively(() -> settings.primitive.open(channel));
        frees.accept(transfer::close);
    }

    /** Opens the primitive, and hands over how to free all that it takes. */
    static Meter open(Rig rig, Settings settings, Plan plan, Storage.Shared shared, Consumer<Runnable> frees) {
        Meter meter = new Meter(rig, settings, plan, shared, frees);
        rig.both().run(() -> meter.storage.takeOver(meter.transfer));
        return meter;
    }

    /** Measures the same size on several meters, with their samples in turn. */
    static List<Row> measure(List<Meter> meters, long bytes) {
        return with(meters, bytes, sizes -> {
            List<Sampler.Subject> subjects = new ArrayList<>();
            for (Size size : sizes) {
                size.verify();
                subjects.addAll(size.subjects());
            }
            Iterator<Sampler.Samples> samples =
                    meters.getFirst().rig.sampler().measure(subjects).iterator();
            List<Row> rows = new ArrayList<>();
            for (Size size : sizes) {
                rows.add(size.row(samples));
            }
            return rows;
        });
    }

    void verify(long count) {
        with(List.of(this), plan.sent().bytes(count), sizes -> sizes.getFirst().verify());
    }

    /** Returns a warning if the JIT didn't settle. */
    List<String> warmUp() {
        boolean small =
                settings.primitive.singleElement() || plan.sent().span(settings.segments) <= LARGEST_WARM_UP_BYTES;
        work.setSteps(20);
        boolean settled = warmUp(small ? settings.segments : 0);
        if (settings.packs() || settings.heap) {
            // Copy loops run only when there is something to copy, and long ones take other paths than short ones.
            settled &= warmUp(Collections.max(plan.counts()));
        }
        if (rig.link().peer().any(!rig.jvm().compiles())) {
            return List.of("A JVM runs without its JIT, so short messages read too slow. Drop -Xint.");
        }
        return settled
                ? List.of()
                : List.of("The JIT had not settled within the warm-up limit, so short messages may read too slow."
                        + " Free the ranks' cores, or raise it (--warm-up, Benchmark.warmUpLimit).");
    }

    private boolean warmUp(long count) {
        WarmUp warmUp = new WarmUp(rig.link().peer(), rig.jvm(), Clock.NANOS);
        return with(List.of(this), plan.sent().bytes(count), sizes -> {
            Size size = sizes.getFirst();
            size.arrange();
            List<Series> series = new ArrayList<>(size.series());
            if (settings.tail && !settings.stepped()) {
                long[] nanos = new long[2];
                series.add(rounds -> {
                    size.timeEach(nanos, rounds);
                    return nanos[0];
                });
            }
            return warmUp.run(series, settings.warmUpLimit.toNanos());
        });
    }

    /** Prepares a size on each meter, uses them and frees them, unless the link broke meanwhile. */
    private static <T> T with(List<Meter> meters, long bytes, Function<List<Size>, T> use) {
        List<Size> sizes = new ArrayList<>();
        try {
            for (Meter meter : meters) {
                sizes.add(meter.new Size(bytes / meter.plan.sent().shape().size()));
            }
            T value = use.apply(sizes);
            sizes.forEach(Size::release);
            return value;
        } catch (Agreement.Failure e) {
            sizes.forEach(Size::release);
            throw e;
        }
    }

    /** A round that is ready to run. */
    private record Ready(
            Storage.Spot spot, Placed message, Round round, Verification verification, Batch alone, Batch withWork) {}

    private final class Size {
        private final long count;
        private final @Nullable Copies copies;
        private @Nullable Ready ready;
        private double roundNanos;
        private long steps;

        Size(long count) {
            this.count = count;
            this.copies = settings.packs() || settings.heap
                    ? new Copies(settings, plan, comm, count, sentRuns, receivedRuns)
                    : null;
        }

        long verify() {
            return step(false, true);
        }

        /** Writes the buffers as for a verified round, without running it. */
        void arrange() {
            ready().verification.arrange(steppedRounds++);
        }

        /** Returns the transfer; with overlap, then the computation alone and both together. */
        List<Series> series() {
            if (settings.stepped()) {
                Series alone = stepped(() -> step(false, settings.verify));
                Batch computation = batch(Work.NO_TRANSFER, work);
                return settings.overlap
                        ? List.of(alone, stepped(() -> computation.time(1)), stepped(() -> step(true, settings.verify)))
                        : List.of(alone);
            }
            return settings.overlap
                    ? List.of(ready().alone, batch(Work.NO_TRANSFER, work), ready().withWork)
                    : List.of(ready().alone);
        }

        /** Calibrates: how long a round is, and for overlap, how much computation lasts as long. */
        List<Sampler.Subject> subjects() {
            List<Series> series = series();
            roundNanos = rig.sampler().roundNanos(series.getFirst(), settings.stepped());
            for (int pass = 0; settings.overlap && pass < 3; pass++) {
                // The first rounds after verification find cold caches, and the computation is to match a warm one.
                roundNanos = Math.min(roundNanos, rig.sampler().roundNanos(series.getFirst(), settings.stepped()));
            }
            steps = 1000;
            for (int pass = 0; settings.overlap && pass < 2; pass++) {
                work.setSteps(steps);
                double computation = rig.sampler().roundNanos(series.get(1), settings.stepped());
                steps = Math.max(1, Math.round((double) steps * roundNanos / computation));
            }
            work.setSteps(steps);
            List<Sampler.Subject> subjects = new ArrayList<>();
            for (Series one : series) {
                subjects.add(new Sampler.Subject(one, roundNanos, settings));
            }
            return subjects;
        }

        Row row(Iterator<Sampler.Samples> samples) {
            Sampler.Samples alone = samples.next();
            Optional<Overlap> overlap = settings.overlap
                    ? Optional.of(Overlap.of(
                            steps,
                            alone.time(),
                            samples.next().time(),
                            samples.next().time()))
                    : Optional.empty();
            Optional<Tail> tail = settings.tail
                    ? Optional.of(Tails.measure(rig, settings, roundNanos, this::timeEach))
                    : Optional.empty();
            return alone.row(plan.sent().bytes(count), settings.primitive.pattern(), overlap, tail);
        }

        void timeEach(long[] nanos, int rounds) {
            if (settings.stepped()) {
                for (int i = 0; i < rounds; i++) {
                    nanos[i] = step(false, settings.verify);
                }
            } else {
                ready().alone.timeEach(nanos, rounds);
            }
        }

        void release() {
            if (ready != null) {
                ready.round.close();
                ready.spot.free();
                ready = null;
            }
        }

        /** Runs one round, with all that belongs before and after it outside the clock. */
        private long step(boolean withWork, boolean verified) {
            if (settings.buffers == BufferUse.ROTATING || settings.buffers == BufferUse.FRESH) {
                release();
            }
            Ready now = ready();
            long number = steppedRounds++;
            if (verified) {
                now.verification.arrange(number);
            } else if (settings.buffers != BufferUse.ROTATING) {
                now.message.rewrite(number);
            }
            rig.progress().run();
            long nanos = (withWork ? now.withWork : now.alone).time(1);
            if (verified) {
                rig.both().expect(now.verification.check(number));
            }
            return nanos;
        }

        private Ready ready() {
            if (ready == null) {
                Storage.Spot spot = rig.both().get(() -> storage.next(count));
                Placed message = new Placed(rig.link(), settings, plan, receivedRuns, spot, count);
                Round own = rig.both().collectively(() -> transfer.prepare(message));
                Round round = copies == null
                        ? own
                        : copies.around(own, spot, rig.link().first());
                ready = new Ready(
                        spot, message, round, round.verification(message), batch(round, null), batch(round, work));
            }
            return ready;
        }

        private Batch batch(Round round, @Nullable Work between) {
            return new Batch(rig.link().peer(), Clock.NANOS, duplex, round, between, rig.progress());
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
