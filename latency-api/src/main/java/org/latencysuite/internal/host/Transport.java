package org.latencysuite.internal.host;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.latencysuite.internal.binding.LoadedLibrary;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.mpi.Mpi;

/**
 * What carries the messages between two ranks.
 *
 * @param name {@code tcp}; the library's name for it, such as {@code vader}; several with "or" between, where the
 *     library doesn't reveal which it took; {@code unknown, but not TCP}; or {@code unknown}
 */
public record Transport(String name) {
    private static final String TCP = "tcp";
    private static final int MESSAGES = 32;

    /**
     * Finds the transport from this rank to its partner. Both ranks call this, and use the answer of one.
     *
     * @param sameMachine whether the two may share memory; see {@link CoreLocation#mayShareMemoryWith}
     * @param exchange sends one short message to the partner and receives one; it runs equally often on both ranks
     */
    public static Transport observe(Mpi mpi, boolean sameMachine, Runnable exchange) {
        MpiInternals internals = MpiInternals.of(mpi);
        // The kernel counts what goes over TCP, whichever layer of the library sends it.
        OptionalLong before = internals.tcpSegmentsSent();
        for (int i = 0; i < MESSAGES; i++) {
            exchange.run();
        }
        OptionalLong after = internals.tcpSegmentsSent();
        if (before.isEmpty() || after.isEmpty()) {
            return new Transport("unknown");
        }
        if (after.getAsLong() - before.getAsLong() >= MESSAGES) {
            return new Transport(TCP);
        }
        Optional<LoadedLibrary> library = internals.loadedLibrary();
        Set<String> candidates = library.isEmpty()
                ? Set.of()
                : TransportCandidates.besideTcp(
                        library.get(), sameMachine, RankFacts.of(mpi).containsKey("rdma"));
        return new Transport(candidates.isEmpty() ? "unknown, but not TCP" : String.join(" or ", candidates));
    }

    public boolean isTcp() {
        return name.equals(TCP);
    }

    /**
     * Warns of TCP where there is a faster way.
     *
     * @param sameHost whether the two ranks have one host name
     * @param sameJob whether one launcher started both; between jobs, TCP is normal even on one host
     * @param rankFacts what {@link RankFacts#of} gave for one of them
     */
    public List<String> warnings(boolean sameHost, boolean sameJob, Map<String, String> rankFacts) {
        boolean fasterWay =
                sameHost ? sameJob : rankFacts.getOrDefault("rdma", "").contains("ACTIVE");
        if (!isTcp() || !fasterWay) {
            return List.of();
        }
        return List.of("The messages went over TCP, although "
                + (sameHost ? "the ranks share a host" : "an RDMA port is active")
                + ". Unless you chose that, check MPI's transport settings.");
    }
}
