package org.latencysuite.mpi;

import java.util.Locale;

/**
 * The arguments of a collective, for {@link Comm#prepare}. Those that it doesn't have are ignored.
 *
 * @param collective the operation
 * @param form which of its three functions to call
 * @param outgoing the first block to send; any others follow it, and are as long
 * @param incoming the first block to receive, likewise
 * @param root the root's rank
 * @param reduction how elements are combined
 * @param inPlace whether this rank passes {@code MPI_IN_PLACE}: for {@code incoming} in a scatter, and otherwise for
 *     {@code outgoing}
 */
public record CollectiveCall(
        Collective collective,
        Form form,
        Part outgoing,
        Part incoming,
        int root,
        Reduction reduction,
        boolean inPlace) {
    /** The three functions of a collective. */
    public enum Form {
        /** Such as {@code MPI_Allreduce}. Starting it completes it. */
        BLOCKING,
        /** Such as {@code MPI_Iallreduce}. */
        NON_BLOCKING,
        /** Such as {@code MPI_Allreduce_init}, of MPI 4 or of Open MPI's extension. */
        PERSISTENT
    }

    /** Returns the C function's name. */
    public String functionName() {
        String lower = collective.name().toLowerCase(Locale.ROOT);
        String capitalised = collective.name().charAt(0) + lower.substring(1);
        return switch (form) {
            case BLOCKING -> "MPI_" + capitalised;
            case NON_BLOCKING -> "MPI_I" + lower;
            case PERSISTENT -> "MPI_" + capitalised + "_init";
        };
    }
}
