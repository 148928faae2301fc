package org.latencysuite.internal.team;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/**
 * Makes a link's private communicators. The collective forms use only split, merge and dup on the communicator they are
 * given: unlike the group-based constructors, those can't be matched by an application's wildcard receive.
 */
public final class Connections {

    private static volatile boolean anyOpened;

    private Connections() {}

    /** Returns whether this process has had a link, and so has talked to others. */
    public static boolean anyOpened() {
        return anyOpened;
    }

    public static Connection between(Comm comm, int first, int second) {
        if (comm.isInter()) {
            throw new IllegalArgumentException("This is an inter-communicator. Use Link.across for it.");
        }
        anyOpened = true;
        // Ranks that name another pair land in another group, so the copy is whole only if all agree.
        Comm everyone = comm.split((first * 65_599 + second) & Integer.MAX_VALUE, comm.rank());
        String problem = problem(comm.size(), everyone.size(), first, second);
        if (problem != null) {
            everyone.close();
            throw RunFailure.agreed(problem);
        }
        int rank = everyone.rank();
        Comm pair = everyone.split(rank == first || rank == second ? 0 : 1, rank == first ? 0 : 1);
        return new Connection(everyone, pair, new RankPair(first, second));
    }

    public static Connection across(Comm inter, boolean first) {
        if (!inter.isInter()) {
            throw new IllegalArgumentException("This is an intra-communicator. Use Link.between for it.");
        }
        try (Comm merged = inter.merge(!first)) {
            Connection connection = between(merged, 0, first ? inter.size() : merged.size() - inter.size());
            if (merged.size() == 2) {
                connection.carryDataOn(inter.dup(Map.of()));
            } else if (connection.pair().has(connection.rank())) {
                connection.carryDataOn(connection.pairComm().interWith(first ? 1 : 0, Connection.BRIDGE_TAG));
            }
            connection.nameRank(inter.rank());
            return connection;
        }
    }

    public static Connection direct(Comm comm, int partner, boolean first) {
        if (partner < 0 || (!comm.isInter() && (partner == comm.rank() || partner >= comm.size()))) {
            throw new IllegalArgumentException("The partner must be another rank of the communicator: " + partner);
        }
        if (comm.isInter() && comm.size() == 1 && comm.remoteSize() == 1) {
            return across(comm, first);
        }
        try (Comm inter = comm.isInter()
                        ? throughPort(comm, partner, first)
                        : comm.interWith(partner, Connection.BRIDGE_TAG);
                Comm merged = inter.merge(!first)) {
            Connection connection = between(merged, 0, 1);
            if (comm.isInter()) {
                connection.carryDataOn(inter.dup(Map.of()));
            }
            connection.nameRank(comm.rank());
            return connection;
        }
    }

    /** Open MPI takes no inter-communicator as the bridge in {@code MPI_Intercomm_create}. */
    private static Comm throughPort(Comm inter, int partner, boolean first) {
        Mpi mpi = inter.mpi();
        try (Team pair = Team.spinning(inter, new int[] {partner, partner}, first ? 0 : 1)) {
            if (!first) {
                return mpi.self().connect(pair.broadcast(0, ""));
            }
            String port = mpi.openPort();
            try {
                pair.broadcast(0, port);
                return mpi.self().accept(port);
            } finally {
                mpi.closePort(port);
            }
        }
    }

    private static @Nullable String problem(int ranks, int agreeing, int first, int second) {
        if (agreeing != ranks) {
            return "The ranks disagree on which two of them measure. Give all the same settings.";
        }
        if (first < 0 || second < 0 || first == second) {
            return "Name two different ranks, from 0 up, not " + first + " and " + second + ".";
        }
        int needed = Math.max(first, second) + 1;
        if (needed > ranks) {
            return "Measuring between ranks " + first + " and " + second + " needs " + needed + " ranks, and there "
                    + (ranks == 1 ? "is only 1" : "are only " + ranks) + ". Start them with: mpirun -np " + needed
                    + " ...";
        }
        return null;
    }
}
