package org.latencysuite.internal.sampling;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Control;
import org.latencysuite.spi.Round;
import org.latencysuite.testing.InMemoryMpi;

/** A clock, a JVM, a core and a control that do as a test says. Time passes only in rounds and naps. */
final class ScriptedMachine implements Jvm, Core {
    long now;
    long compilations;
    long collections;
    int batches;

    /** How long a round takes, given its size. */
    LongUnaryOperator roundNanos = _ -> 1000;

    /** How long a cache line takes, which every round's time is multiplied by too. */
    LongSupplier slowness = () -> 1;

    /** Whether the core is lost in the sample that is just ending. */
    BooleanSupplier losesCore = () -> false;

    BooleanSupplier partnerKeepsUp = () -> true;

    long controlNanos;

    final Team team = Team.spinning(InMemoryMpi.alone().self(), new int[] {0}, 0);
    private final long clockNanos;

    ScriptedMachine(long clockNanos) {
        this.clockNanos = clockNanos;
    }

    Rig rig() {
        return new Rig(team, () -> now, clockNanos, this, this, () -> {});
    }

    List<Control> control() {
        now += 60_000;
        controlNanos += 60_000;
        return List.of(
                new Control(partnerKeepsUp.getAsBoolean() ? 0.07 * (double) slowness.getAsLong() : Double.NaN, 1, 1));
    }

    Timed rounds(long bytes) {
        Batch batch = new PairBatch(rig(), team, false, new Round() {
            @Override
            public void beginBatch() {
                now += 777; // Outside the clock, so it must show nowhere.
            }

            @Override
            public void start() {
                now += roundNanos.applyAsLong(bytes) * slowness.getAsLong();
            }

            @Override
            public void finish() {}

            @Override
            public void endBatch() {
                now += 555;
                batches++;
            }
        });
        return rounds -> batch.time(rounds, null);
    }

    Cell cell(long bytes) {
        List<Timed> series = List.of(rounds(bytes));
        return new Cell() {
            @Override
            public void enter() {}

            @Override
            public void leave() {}

            @Override
            public List<Timed> series() {
                return series;
            }

            @Override
            public boolean stepped() {
                return false;
            }

            @Override
            public double calibrate(ToDoubleFunction<Timed> estimator) {
                return estimator.applyAsDouble(series.getFirst());
            }
        };
    }

    @Override
    public long compilations() {
        return compilations;
    }

    @Override
    public long collections() {
        return collections;
    }

    @Override
    public boolean awaitCompiler() {
        return false;
    }

    @Override
    public void mark() {}

    @Override
    public boolean wasLost() {
        return losesCore.getAsBoolean();
    }

    @Override
    public void nap() {
        now += 2_000_000;
    }
}
