package org.latencysuite.spi;

import java.time.Duration;
import org.latencysuite.internal.team.Connections;
import org.latencysuite.mpi.Comm;

/**
 * Two processes that measure, on private communicators, and any others that sit out. One link can serve many
 * benchmarks. The first of the two sends first, holds the clock and writes to the sinks.
 */
public sealed interface Link extends AutoCloseable permits OpenLink {
    /**
     * Links two ranks of an intra-communicator. Every rank of it calls this, with the same ranks.
     *
     * @throws IllegalArgumentException on every rank, if they name different ranks or ones that don't exist
     */
    static Link between(Comm comm, int first, int second) {
        return new OpenLink(Connections.between(comm, first, second));
    }

    /**
     * Links rank 0 of each side of an inter-communicator. Every rank of both sides calls this, one side with
     * {@code first} set.
     */
    static Link across(Comm inter, boolean first) {
        return new OpenLink(Connections.across(inter, first));
    }

    /**
     * Links this process and a partner on any communicator. Only those two call this, one with {@code first} set.
     * Setting it up sends messages on {@code comm}, so unlike the other forms it can't promise to stay apart from an
     * application's: neither may have a wildcard receive pending there.
     */
    static Link direct(Comm comm, int partner, boolean first) {
        return new OpenLink(Connections.direct(comm, partner, first));
    }

    /**
     * Records how long this side took to establish the communicator, and returns this link. Results give the shorter of
     * the two sides' times, since the side that came earlier also waited for the other.
     */
    Link establishedIn(Duration time);

    /** Makes closing this link close that communicator too, and returns this link. */
    Link owning(Comm comm);

    /** Returns whether this process is one of the two that measure. */
    boolean measures();

    /** Returns whether this process is the first of the two. */
    boolean first();

    /** Frees the communicators, unless a round has thrown: the partner might then never take part. */
    @Override
    void close();
}
