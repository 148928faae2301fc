package org.latencysuite.internal.sampling;

import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.team.Team;
import org.latencysuite.spi.Round;

/** Rounds in a row, under one pair of clock readings, with a handshake on either side. */
public final class PairBatch implements Batch {
    private final Rig rig;
    private final Team pair;
    private final boolean amongOthers;
    private final boolean duplex;
    private final Round round;
    private final Loop loop;

    public PairBatch(Rig rig, Team pair, boolean duplex, Round round) {
        this.rig = rig;
        this.pair = pair;
        this.amongOthers = rig.team().size() > pair.size();
        this.duplex = duplex;
        this.round = round;
        this.loop = Loop.COPIES.get(round.getClass());
    }

    @Override
    public long time(int rounds, @Nullable Computation between) {
        begin();
        long mine = between == null
                ? loop.time(rig.clock(), round, rounds)
                : loop.time(rig.clock(), round, rounds, between);
        long nanos = shared(pair, duplex, mine);
        end();
        return nanos;
    }

    /** Returns the pair's time on both ranks, given this one's. */
    static long shared(Team pair, boolean duplex, long mine) {
        long theirs = pair.exchange(mine);
        // The second rank leaves the handshake earlier. Where both send at once, that shortens the first's reading by
        // as much as it lengthens its own.
        return duplex ? (mine + theirs) / 2 : pair.leads() ? mine : theirs;
    }

    /** Each rank gets the times on its own clock. */
    @Override
    public void timeEach(long[] nanos, int rounds) {
        begin();
        loop.timeEach(rig.clock(), round, nanos, rounds);
        pair.exchange(0);
        end();
    }

    private void begin() {
        round.beginBatch();
        if (amongOthers) {
            rig.team().barrier();
        }
        pair.exchange(0);
    }

    private void end() {
        round.endBatch();
        rig.progress().run();
    }
}
