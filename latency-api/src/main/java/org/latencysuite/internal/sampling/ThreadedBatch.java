package org.latencysuite.internal.sampling;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.team.Team;
import org.latencysuite.spi.Round;

/** Rounds in a row on each of a pair's threads, timed from their common start to the end of the last. */
public record ThreadedBatch(Rig rig, Team pair, Workers workers, boolean duplex, List<Round> ofThreads)
        implements Batch {
    @Override
    public long time(int rounds, @Nullable Computation between) {
        if (between != null) {
            throw new IllegalStateException("Threads don't compute.");
        }
        Round own = ofThreads.getFirst();
        Loop loop = Loop.COPIES.get(own.getClass());
        ofThreads.forEach(Round::beginBatch);
        workers.call(ofThreads, rounds);
        rig.team().barrier();
        pair.exchange(0);
        long start = rig.clock().getAsLong();
        workers.start();
        loop.time(rig.clock(), own, rounds);
        workers.await();
        long nanos = PairBatch.shared(pair, duplex, rig.clock().getAsLong() - start);
        ofThreads.forEach(Round::endBatch);
        rig.progress().run();
        return nanos;
    }

    @Override
    public void timeEach(long[] nanos, int rounds) {
        throw new IllegalStateException("Threads have no single rounds.");
    }
}
