package org.latencysuite.internal.memory;

import org.latencysuite.spi.Round;
import org.latencysuite.spi.Verification;

/**
 * A round with copying around it. A rank that answers unpacks and packs between its halves, so that the first rank's
 * clock has all four copies.
 */
final class PackingRound implements Round {
    private final Round round;
    private final Runnable[] packs;
    private final Runnable[] unpacks;
    private final boolean answers;

    PackingRound(Round round, Runnable[] packs, Runnable[] unpacks, boolean answers) {
        this.round = round;
        this.packs = packs;
        this.unpacks = unpacks;
        this.answers = answers;
    }

    @Override
    public void start() {
        if (answers) {
            round.start();
            run(unpacks);
        } else {
            run(packs);
            round.start();
        }
    }

    @Override
    public void finish() {
        if (answers) {
            run(packs);
            round.finish();
        } else {
            round.finish();
            run(unpacks);
        }
    }

    @Override
    public void beginBatch() {
        round.beginBatch();
    }

    @Override
    public void endBatch() {
        round.endBatch();
    }

    @Override
    public Verification verification(Verification standard) {
        return round.verification(standard);
    }

    @Override
    public void close() {
        round.close();
    }

    private static void run(Runnable[] steps) {
        for (Runnable step : steps) {
            step.run();
        }
    }
}
