package org.latencysuite.internal;

import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Channel;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Transfer;
import org.latencysuite.spi.TransferPrimitive;

/** A clock, a partner and a JVM that do as a test says. Time passes only in rounds. */
final class Script implements Peer, Activity, Round, LongSupplier {
    long now;
    long compilations;
    long collections;
    int batches;
    long rounds;
    /** How long a round of the batch with this number takes. */
    LongUnaryOperator roundNanos = _ -> 1000;

    static Settings settings(Pattern pattern) {
        return new Settings(new TransferPrimitive() {
            @Override
            public String name() {
                return "scripted";
            }

            @Override
            public Pattern pattern() {
                return pattern;
            }

            @Override
            public Transfer open(Channel channel) {
                throw new AssertionError("A script has no MPI");
            }
        });
    }

    Batch batch() {
        return new Batch(this, this, false, this, null, () -> {});
    }

    @Override
    public long getAsLong() {
        return now;
    }

    @Override
    public void beginBatch() {
        now += 77_777; // Outside the clock, so it must show nowhere.
    }

    @Override
    public void start() {
        now += roundNanos.applyAsLong(batches);
    }

    @Override
    public void finish() {
        rounds++;
    }

    @Override
    public void endBatch() {
        now += 55_555;
        batches++;
    }

    @Override
    public boolean first() {
        return true;
    }

    @Override
    public long swap(long mine) {
        return mine;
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
}
