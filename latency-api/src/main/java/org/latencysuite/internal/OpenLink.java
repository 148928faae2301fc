package org.latencysuite.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.spi.Link;

/** A link's communicators, and whether they can still be trusted. */
public final class OpenLink implements Link {
    private final Comm everyone;
    private final Comm pair;
    private final int first;
    private final int second;
    private final int rank;
    private final Control control;
    private final Deque<Comm> toClose = new ArrayDeque<>();
    private Comm data;
    private int namedRank;
    private String label = "application";
    private long establishedNanos = Long.MAX_VALUE;
    private long firstExchangeNanos = Long.MAX_VALUE;
    private @Nullable Lockstep lockstep;
    private boolean timedFirstContact;
    private boolean broken;
    private boolean closed;

    OpenLink(Comm everyone, Comm pair, int first, int second) {
        this.everyone = everyone;
        this.pair = pair;
        this.data = pair;
        this.first = first;
        this.second = second;
        this.rank = everyone.rank();
        this.namedRank = rank;
        this.control = new Control(everyone, rank == first ? second : first, rank == first);
        toClose.add(pair);
        toClose.add(everyone);
    }

    @Override
    public Link establishedIn(Duration time) {
        establishedNanos = time.toNanos();
        return this;
    }

    @Override
    public Link owning(Comm comm) {
        toClose.addLast(comm);
        return this;
    }

    @Override
    public boolean measures() {
        return rank == first || rank == second;
    }

    @Override
    public boolean first() {
        return rank == first;
    }

    @Override
    public void close() {
        if (!broken && !closed) {
            closed = true;
            toClose.forEach(Comm::close);
            control.close();
        }
    }

    void carryDataOn(Comm inter) {
        data = inter;
        toClose.addFirst(inter);
    }

    void nameRank(int rankInResults) {
        namedRank = rankInResults;
    }

    void name(String labelInResults) {
        label = labelInResults;
    }

    /** Gives up on the link, because the partner may be inside a call that waits for this rank. */
    void breakOff() {
        broken = true;
        MpiInternals.of(mpi()).abandon();
    }

    void requireUsable() {
        if (broken || closed) {
            throw new IllegalStateException(closed ? "The link is closed." : "An earlier failure broke the link.");
        }
    }

    /** Tells the ranks that sit out how a benchmark ended. */
    void release(Outcome outcome, String place) {
        for (int other = 0; first() && other < everyone.size(); other++) {
            if (other != first && other != second) {
                new Mailbox(everyone).post(other, place.getBytes(UTF_8));
                new Mailbox(everyone).post(other, Wire.of(outcome));
            }
        }
    }

    Outcome sitOut(String place) {
        String theirs = new String(new Mailbox(everyone).await(first), UTF_8);
        if (!theirs.equals(place)) {
            breakOff();
            throw new BenchmarkException(
                    "Rank " + rank + " is at benchmark " + place + ", and the ranks that measure at " + theirs
                            + ". Give all the same settings.",
                    false,
                    null);
        }
        return Wire.outcome(new Mailbox(everyone).await(first));
    }

    /** Returns when every rank of the link has got here. */
    void barrier() {
        everyone.max(0);
    }

    Mpi mpi() {
        return everyone.mpi();
    }

    Control control() {
        return control;
    }

    /** Makes this link measure in step with those of all the other ranks in this communicator. */
    void keepStepWith(Comm all) {
        lockstep = new Lockstep(control, all);
    }

    Optional<Lockstep> lockstep() {
        return Optional.ofNullable(lockstep);
    }

    Peer peer() {
        return lockstep != null ? lockstep : control;
    }

    void firstExchangeTook(long nanos) {
        firstExchangeNanos = nanos;
        timedFirstContact = nanos != Long.MAX_VALUE;
    }

    boolean timedFirstContact() {
        return timedFirstContact;
    }

    /** Returns {@link Long#MAX_VALUE} if it wasn't timed. */
    long firstExchangeNanos() {
        return firstExchangeNanos;
    }

    /** Times an exchange now, unless an earlier one has been timed. */
    void timeFirstExchange() {
        if (firstExchangeNanos == Long.MAX_VALUE) {
            firstExchangeNanos = FirstExchange.nanos(everyone, first() ? second : first);
        }
    }

    Comm pair() {
        return pair;
    }

    /** Returns the two ranks' communicator that each benchmark duplicates for its data. */
    Comm data() {
        return data;
    }

    int namedRank() {
        return namedRank;
    }

    /** Names this process in a message. Across an inter-communicator, both may be rank 0. */
    String who() {
        return data.equals(pair) ? "rank " + namedRank : first() ? "the first side" : "the second side";
    }

    String label() {
        return label;
    }

    /** Returns {@link Long#MAX_VALUE} if this side wasn't timed. */
    long establishedNanos() {
        return establishedNanos;
    }
}
