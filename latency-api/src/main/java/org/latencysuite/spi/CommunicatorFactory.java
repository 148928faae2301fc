package org.latencysuite.spi;

import org.latencysuite.mpi.Mpi;

/** Says which two processes measure, and over what. */
public interface CommunicatorFactory extends BuildingBlock<CommunicatorFactory> {
    /** Opens the link, with one of the static methods of {@link Link}. The caller closes it. */
    Link open(Mpi mpi);

    /** Returns what to tell the user when {@link #open} is still waiting for a partner at the time-out. */
    default String advice() {
        return "Every rank has to run the same benchmarks in the same order.";
    }
}
