package org.latencysuite.internal.team;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;

/**
 * This rank's place among those that measure.
 *
 * @param pair its partner and itself, the one that sends first leading
 * @param inStep all that take their samples at the same moments: that pair, or several
 * @param agreement how those fail together
 * @param pairComm the pair as an intra-communicator
 * @param dataComm the pair's communicator that each benchmark duplicates for its data
 * @param namedRank this rank's number in results
 */
public record Crew(Team pair, Team inStep, Agreement agreement, Comm pairComm, Comm dataComm, int namedRank) {
    public Mpi mpi() {
        return pairComm.mpi();
    }

    public boolean first() {
        return pair.leads();
    }
}
