package org.latencysuite.spi;

import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Mpi;

/** Builds and commits a datatype. Any lower bound, extent and gaps will do, as long as elements don't overlap. */
public interface DatatypeFactory extends BuildingBlock<DatatypeFactory> {
    /** Returns the committed type, which the benchmark closes when it is done. */
    Datatype create(Mpi mpi);
}
