package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Facts;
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

/** One variant at one size: it prepares the round, verifies it, times it, and makes a row of its samples. */
final class SizeCell implements Cell, Probe.Size {
    private final Variant variant;
    private final Specification specification;
    private final Crew crew;
    private final Rig rig;
    private final OpenPrimitive.AtSize primitive;
    private final long count;
    private final boolean stepped;
    private final boolean verifiesEveryRound;
    private final boolean rewrites;
    private final List<Probe.Gauge> gauges = new ArrayList<>();
    private final List<Timed> series = new ArrayList<>();
    private boolean verified;
    private OpenPrimitive.@Nullable Prepared prepared;

    SizeCell(Variant variant, Crew crew, Rig rig, OpenPrimitive.AtSize primitive, long count) {
        this.variant = variant;
        this.specification = variant.specification();
        this.crew = crew;
        this.rig = rig;
        this.primitive = primitive;
        this.count = count;
        this.stepped = specification.stepped();
        this.verifiesEveryRound = specification.get(Facts.VERIFY);
        this.rewrites = specification.get(Facts.BUFFERS) != BufferPolicy.ROTATING;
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
        if (!verified || primitive.losesOperands()) {
            verified = true;
            tryStep(null, true);
        }
    }

    @Override
    public void leave() {
        if (prepared != null) {
            prepared.free().run();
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
    public double wallNanos(double roundNanos) {
        return primitive.wallNanos(roundNanos);
    }

    @Override
    public double calibrate(ToDoubleFunction<Timed> estimator) {
        for (long rounds = primitive.roundsToTouchAllPages(); rounds > 0; rounds--) {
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
        return specification.operation().pattern();
    }

    @Override
    public Timed transfer(@Nullable Computation between) {
        return stepped
                ? oneAtATime(() -> step(between, verifiesEveryRound))
                : rounds -> prepared().batch().time(rounds, between);
    }

    @Override
    public Timed withoutTransfer(Computation alone) {
        Batch batch = primitive.batchOf(Computation.NO_TRANSFER);
        return stepped ? oneAtATime(() -> batch.time(1, alone)) : rounds -> batch.time(rounds, alone);
    }

    @Override
    public void timeEach(long[] nanos, int rounds) {
        if (stepped) {
            for (int i = 0; i < rounds; i++) {
                nanos[i] = step(null, verifiesEveryRound);
            }
        } else {
            prepared().batch().timeEach(nanos, rounds);
        }
    }

    @Override
    public double microseconds(double roundNanos) {
        return pattern().microseconds(roundNanos, specification.operation().window());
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
        SortedMap<String, Secondary> secondaries = new TreeMap<>(primitive.secondaries(time));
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

    private long step(@Nullable Computation between, boolean verifying) {
        long nanos;
        do {
            nanos = tryStep(between, verifying);
        } while (nanos == Batch.NO_TIME);
        return nanos;
    }

    /** Runs one round, with all that belongs before and after it outside the clock. */
    private long tryStep(@Nullable Computation between, boolean verifying) {
        if (primitive.moves()) {
            leave();
        }
        OpenPrimitive.Prepared now = prepared();
        long number = variant.nextRoundNumber();
        if (verifying) {
            now.verification().arrange(number);
        } else if (rewrites) {
            now.rewrite().accept(number);
        }
        rig.progress().run();
        long nanos = now.batch().tryOne(between);
        if (verifying) {
            crew.agreement().failIf(now.verification().check(number));
        }
        return nanos;
    }

    private OpenPrimitive.Prepared prepared() {
        if (prepared == null) {
            prepared = primitive.prepare();
        }
        return prepared;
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
