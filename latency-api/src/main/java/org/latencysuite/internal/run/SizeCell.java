package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.memory.PackingSteps;
import org.latencysuite.internal.memory.PlacedMessage;
import org.latencysuite.internal.memory.Storage;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.probe.Probe;
import org.latencysuite.internal.sampling.Batch;
import org.latencysuite.internal.sampling.Cell;
import org.latencysuite.internal.sampling.Computation;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.Station;
import org.latencysuite.internal.sampling.Timed;
import org.latencysuite.internal.sampling.WarmUp;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Verification;

/** One variant at one size: it prepares the round, verifies it, times it, and makes a row of its samples. */
final class SizeCell implements Cell, Probe.Size {
    private final Variant variant;
    private final Specification specification;
    private final Crew crew;
    private final Rig rig;
    private final Storage storage;
    private final long count;
    private final boolean stepped;
    private final boolean verifiesEveryRound;
    private final boolean rewrites;
    private final Optional<PackingSteps> packing;
    private final List<Probe.Gauge> gauges = new ArrayList<>();
    private final List<Timed> series = new ArrayList<>();
    private boolean verified;
    private @Nullable Prepared prepared;

    /** A round that is ready to run. */
    private record Prepared(PlacedMessage message, Round round, Verification verification, Batch batch) {}

    SizeCell(Variant variant, Crew crew, Rig rig, Storage storage, long count) {
        this.variant = variant;
        this.specification = variant.specification();
        this.crew = crew;
        this.rig = rig;
        this.storage = storage;
        this.count = count;
        this.stepped = specification.stepped();
        this.verifiesEveryRound = specification.get(Facts.VERIFY);
        this.rewrites = specification.get(Facts.BUFFERS) != BufferPolicy.ROTATING;
        this.packing = variant.packing(count);
        series.add(transfer(null));
        for (Probe probe : variant.probes()) {
            probe.at(this).ifPresent(gauges::add);
        }
        for (Probe.Gauge gauge : gauges) {
            series.addAll(gauge.companions());
        }
    }

    long bytes() {
        return variant.plan().sent().bytes(count);
    }

    @Override
    public void enter() {
        // Verifying also writes the operands of a primitive that computes, which other sizes have changed since.
        if (!verified || specification.primitive().computes()) {
            verified = true;
            step(null, true);
        }
    }

    @Override
    public void leave() {
        if (prepared != null) {
            prepared.round.close();
            prepared.message.free();
            prepared = null;
        }
    }

    @Override
    public List<Timed> series() {
        return series;
    }

    @Override
    public boolean stepped() {
        return stepped;
    }

    @Override
    public double calibrate(ToDoubleFunction<Timed> estimator) {
        for (long rounds = storage.roundsToTouchAllPages(count); rounds > 0; rounds--) {
            step(null, false);
        }
        double roundNanos = estimator.applyAsDouble(series.getFirst());
        for (Probe.Gauge gauge : gauges) {
            roundNanos = gauge.calibrate(roundNanos, estimator);
        }
        return roundNanos;
    }

    @Override
    public Pattern pattern() {
        return specification.primitive().pattern();
    }

    @Override
    public Timed transfer(@Nullable Computation between) {
        return stepped
                ? oneAtATime(() -> step(between, verifiesEveryRound))
                : rounds -> prepared().batch.time(rounds, between);
    }

    @Override
    public Timed withoutTransfer(Computation alone) {
        Batch batch = batchOf(Computation.NO_TRANSFER);
        return stepped ? oneAtATime(() -> batch.time(1, alone)) : rounds -> batch.time(rounds, alone);
    }

    @Override
    public void timeEach(long[] nanos, int rounds) {
        if (stepped) {
            for (int i = 0; i < rounds; i++) {
                nanos[i] = step(null, verifiesEveryRound);
            }
        } else {
            prepared().batch.timeEach(nanos, rounds);
        }
    }

    @Override
    public double microseconds(double roundNanos) {
        return pattern().microseconds(roundNanos, specification.primitive().window());
    }

    /** Runs one verified round, and nothing else. */
    void verify() {
        Cell.whileEntered(List.of(this), () -> {});
    }

    /** Returns whether the JIT settled in time. */
    boolean warmUp(boolean wasWarm) {
        List<Timed> all = new ArrayList<>(List.of(series.getFirst()));
        gauges.forEach(gauge -> all.addAll(gauge.toWarmUp()));
        boolean[] settled = {false};
        Cell.whileEntered(
                List.of(this),
                () -> settled[0] = new WarmUp(rig, wasWarm)
                        .run(all, specification.get(Facts.WARM_UP).toNanos()));
        return settled[0];
    }

    boolean hasMoreToMeasure() {
        return gauges.stream().anyMatch(Probe.Gauge::measuresApart);
    }

    /** Has the probes measure what they can't in turn with the samples. */
    void measureMore() {
        Cell.whileEntered(List.of(this), () -> gauges.forEach(Probe.Gauge::measure));
    }

    /** Makes no MPI call. */
    Row row(Station.Samples samples) {
        List<Timing> times = new ArrayList<>();
        for (double[] nanos : samples.nanos()) {
            double[] microseconds = new double[nanos.length];
            for (int i = 0; i < nanos.length; i++) {
                microseconds[i] = microseconds(nanos[i]);
            }
            times.add(Timing.of(microseconds));
        }
        Timing time = times.getFirst();
        SortedMap<String, Secondary> secondaries = new TreeMap<>();
        int next = 1;
        for (Probe.Gauge gauge : gauges) {
            int companions = gauge.companions().size();
            gauge.result(time, times.subList(next, next + companions))
                    .ifPresent(secondary -> secondaries.put(gauge.name(), secondary));
            next += companions;
        }
        return new Row(
                bytes(),
                samples.rounds(),
                time,
                pattern().megabytesPerSecond(bytes(), time.median()),
                secondaries,
                samples.quality());
    }

    /** Runs one round, with all that belongs before and after it outside the clock. */
    private long step(@Nullable Computation between, boolean verifying) {
        if (storage.moves()) {
            leave();
        }
        Prepared now = prepared();
        long number = variant.nextRoundNumber();
        if (verifying) {
            now.verification.arrange(number);
        } else if (rewrites) {
            now.message.rewrite(number);
        }
        rig.progress().run();
        long nanos = now.batch.time(1, between);
        if (verifying) {
            crew.agreement().failIf(now.verification.check(number));
        }
        return nanos;
    }

    private Prepared prepared() {
        return prepared != null ? prepared : prepare();
    }

    private Prepared prepare() {
        PlacedMessage message = crew.agreement().get(() -> storage.next(count));
        Round round = variant.prepare(message, packing);
        prepared = new Prepared(message, round, round.verification(message), batchOf(round));
        return prepared;
    }

    private Batch batchOf(Round round) {
        return new Batch(rig, crew.pair(), pattern().isDuplex(), round);
    }

    private static Timed oneAtATime(LongSupplier oneRound) {
        return rounds -> {
            long total = 0;
            for (int i = 0; i < rounds; i++) {
                total += oneRound.getAsLong();
            }
            return total;
        };
    }
}
