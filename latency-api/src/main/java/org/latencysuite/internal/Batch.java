package org.latencysuite.internal;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.spi.Round;

/** Rounds in a row, under one pair of clock readings, with a handshake on either side. */
final class Batch implements Series {
    private final Peer peer;
    private final LongSupplier clock;
    private final boolean duplex;
    private final Round round;
    private final @Nullable Work work;
    private final Runnable progress;
    private final Loop loop;

    Batch(Peer peer, LongSupplier clock, boolean duplex, Round round, @Nullable Work work, Runnable progress) {
        this.peer = peer;
        this.clock = clock;
        this.duplex = duplex;
        this.round = round;
        this.work = work;
        this.progress = progress;
        this.loop = Loop.COPIES.get(round.getClass());
    }

    /** Times each round by itself, on this rank's clock. */
    void timeEach(long[] nanos, int rounds) {
        round.beginBatch();
        peer.mostOfPairs(0);
        peer.swap(0);
        loop.timeEach(clock, round, nanos, rounds);
        peer.swap(0);
        round.endBatch();
        progress.run();
    }

    @Override
    public long time(int rounds) {
        round.beginBatch();
        peer.mostOfPairs(0);
        peer.swap(0);
        long mine = work == null ? loop.time(clock, round, rounds) : loop.time(clock, round, rounds, work);
        long theirs = peer.swap(mine);
        round.endBatch();
        progress.run();
        // The second rank leaves the handshake earlier. Where both send at once, that shortens the first's reading by
        // as much as it lengthens its own.
        return duplex ? (mine + theirs) / 2 : peer.first() ? mine : theirs;
    }
}
