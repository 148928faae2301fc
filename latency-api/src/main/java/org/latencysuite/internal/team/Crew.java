package org.latencysuite.internal.team;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/**
 * This rank's place among those that measure.
 *
 * @param group those that run a primitive together: a pair, the one that sends first leading, or a collective's ranks
 * @param inStep all that take their samples at the same moments: that group, or several pairs
 * @param agreement how those fail together
 * @param groupComm the group as an intra-communicator
 * @param dataComm the group's communicator that each benchmark duplicates for its data
 * @param namedRank this rank's number in results
 */
public record Crew(Team group, Team inStep, Agreement agreement, Comm groupComm, Comm dataComm, int namedRank) {
    public Mpi mpi() {
        return groupComm.mpi();
    }

    public boolean first() {
        return group.leads();
    }
}
