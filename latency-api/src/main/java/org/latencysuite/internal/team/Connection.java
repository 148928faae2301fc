package org.latencysuite.internal.team;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/** The private communicators behind a link, the ranks on them, and whether they can still be trusted. */
public final class Connection implements AutoCloseable {
    /** The highest tag that every MPI has. */
    static final int BRIDGE_TAG = 32_767;

    private static final int REPORT_TAG = 32_763;
    private static final int TURN_TAG = 32_762;

    private final Comm all;
    private final Comm pairComm;
    private final RankPair pair;
    private final int rank;
    private final Team everyone;
    private final Deque<Comm> toClose = new ArrayDeque<>();
    private Comm dataComm;
    private int namedRank;
    private Optional<Duration> establishedIn = Optional.empty();
    private boolean broken;
    private boolean closed;

    Connection(Comm all, Comm pairComm, RankPair pair) {
        this.all = all;
        this.pairComm = pairComm;
        this.dataComm = pairComm;
        this.pair = pair;
        this.rank = all.rank();
        this.namedRank = rank;
        // The pair's first rank leads everyone, in place of rank 0.
        int[] ranks = new int[all.size()];
        for (int member = 0; member < ranks.length; member++) {
            ranks[member] = memberOrRank(member);
        }
        this.everyone = Team.sleeping(all, ranks, memberOrRank(rank));
        toClose.add(pairComm);
        toClose.add(all);
    }

    /** Returns the two ranks that the link was made for. The first of them reports. */
    public RankPair pair() {
        return pair;
    }

    public int rank() {
        return rank;
    }

    public Mpi mpi() {
        return all.mpi();
    }

    /** Returns the agreement of all ranks, those that sit out too. */
    public Agreement everyone() {
        return new Agreement(everyone, who());
    }

    /** Returns the way by which other pairs' results reach the rank that reports. */
    public Mail reports() {
        return new Mail(all, REPORT_TAG, true).prompt();
    }

    /** Returns the way to have pairs measure one after the other, led by the rank that reports. */
    public Turns turns() {
        return new Turns(new Mail(all, TURN_TAG, true), rank, pair.first());
    }

    /**
     * Has this rank measure as one of these pairs, and frees what that took unless the link broke meanwhile. Ranks that
     * are in none of them don't call it.
     *
     * @param inStep whether the pairs take their samples at the same moments
     * @param waiting starts a watchdog for the time in which the partner is awaited
     */
    public <T> T asCrew(List<RankPair> pairs, boolean inStep, Supplier<Watchdog> waiting, Function<Crew, T> work) {
        RankPair own = pair;
        int[] stepping = new int[2 * pairs.size()];
        int index = 0;
        for (int i = 0; i < pairs.size(); i++) {
            stepping[2 * i] = pairs.get(i).first();
            stepping[2 * i + 1] = pairs.get(i).second();
            if (pairs.get(i).has(rank)) {
                own = pairs.get(i);
                index = 2 * i + (rank == own.first() ? 0 : 1);
            }
        }
        boolean ofTheLink = own.equals(pair);
        Comm two = ofTheLink ? pairComm : commOf(own, waiting);
        Team partners = Team.spinning(all, new int[] {own.first(), own.second()}, index % 2);
        Team together = inStep && pairs.size() > 1 ? Team.spinning(all, stepping, index) : partners;
        try {
            return work.apply(new Crew(
                    partners, together, new Agreement(together, who()), two, ofTheLink ? dataComm : two, namedRank));
        } finally {
            if (!broken) {
                if (!ofTheLink) {
                    two.close();
                }
                if (!together.equals(partners)) {
                    together.close();
                }
                partners.close();
            }
        }
    }

    /** Returns the ranks that a collective of so many has: the one that reports, and the lowest others. */
    public List<Integer> groupOf(int ranks) {
        return IntStream.range(0, ranks).map(this::memberOrRank).boxed().toList();
    }

    /**
     * Has this rank measure as one of a group, as {@link #asCrew} does for pairs. Every rank calls this, and those that
     * aren't in the group get nothing.
     */
    public <T> Optional<T> asGroup(
            List<Integer> group, boolean sharesCores, Supplier<Watchdog> waiting, Function<Crew, T> work) {
        int index = group.indexOf(rank);
        Comm comm;
        try (Watchdog _ = waiting.get()) {
            comm = all.split(index < 0 ? 1 : 0, index);
        }
        if (index < 0) {
            comm.close();
            return Optional.empty();
        }
        int[] ranks = group.stream().mapToInt(Integer::intValue).toArray();
        Team team = sharesCores ? Team.sharingCores(all, ranks, index) : Team.spinning(all, ranks, index);
        try {
            return Optional.of(work.apply(new Crew(team, team, new Agreement(team, who()), comm, comm, namedRank)));
        } finally {
            if (!broken) {
                comm.close();
                team.close();
            }
        }
    }

    /** Returns how long this side took to establish the communicator, if that was timed. */
    public Optional<Duration> establishedIn() {
        return establishedIn;
    }

    public void setEstablishedIn(Duration time) {
        establishedIn = Optional.of(time);
    }

    /** Makes {@link #close} close this communicator too. */
    public void own(Comm comm) {
        toClose.addLast(comm);
    }

    /** Gives up on the link, because another rank may be inside a call that waits for this one. */
    public void breakOff() {
        broken = true;
        MpiInternals.of(mpi()).abandon();
    }

    public void requireUsable() {
        if (broken || closed) {
            throw new IllegalStateException(closed ? "The link is closed." : "An earlier failure broke the link.");
        }
    }

    /** Names this process in a message. Across an inter-communicator, both may be rank 0. */
    public String who() {
        return dataComm.equals(pairComm)
                ? "rank " + namedRank
                : rank == pair.first() ? "the first side" : "the second side";
    }

    @Override
    public void close() {
        if (!broken && !closed) {
            closed = true;
            toClose.forEach(Comm::close);
            everyone.close();
        }
    }

    Comm pairComm() {
        return pairComm;
    }

    void carryDataOn(Comm inter) {
        dataComm = inter;
        toClose.addFirst(inter);
    }

    void nameRank(int rankInResults) {
        namedRank = rankInResults;
    }

    /** Involves only the two, so that the ranks that sit out can sleep on. */
    private Comm commOf(RankPair two, Supplier<Watchdog> waiting) {
        try (Watchdog _ = waiting.get();
                Comm inter = all.interWith(two.first() + two.second() - rank, BRIDGE_TAG);
                Comm merged = inter.merge(rank != two.first())) {
            // Some MPIs find out who shares a host only in a split.
            return merged.split(0, merged.rank());
        }
    }

    /** Swapping the first rank with 0 leads both ways. */
    private int memberOrRank(int number) {
        return number == 0 ? pair.first() : number == pair.first() ? 0 : number;
    }
}
