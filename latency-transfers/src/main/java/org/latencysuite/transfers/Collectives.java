package org.latencysuite.transfers;

import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.spi.CollectivePrimitive;

/**
 * The built-in collectives. Their arguments come through {@link CollectivePrimitive#withArguments}: {@code root=N};
 * {@code sum}, {@code prod}, {@code min} or {@code max}; {@code in_place}; and for the neighbours, {@code dims=N}.
 */
public final class Collectives {
    private Collectives() {}

    /** Returns one such as {@code allreduce}. Its root is rank 0, and its reduction the sum. */
    public static CollectivePrimitive blocking(Collective collective) {
        return MpiCollective.of(collective, CollectiveCall.Form.BLOCKING);
    }

    /** Returns one such as {@code iallreduce}, with its {@code MPI_Wait}. */
    public static CollectivePrimitive nonBlocking(Collective collective) {
        return MpiCollective.of(collective, CollectiveCall.Form.NON_BLOCKING);
    }

    /** Returns one such as {@code allreduce_persistent}: {@code MPI_Start} and {@code MPI_Wait}. */
    public static CollectivePrimitive persistent(Collective collective) {
        return MpiCollective.of(collective, CollectiveCall.Form.PERSISTENT);
    }

    /** Returns {@code ring}: every rank exchanges a block with the one before it and the one after it. */
    public static CollectivePrimitive ring() {
        return new Ring();
    }
}
