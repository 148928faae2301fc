package org.latencysuite;

/** How data with gaps gets into a message. */
public enum Pack {
    /** MPI is given the datatype. */
    NONE,
    /** {@code MPI_Pack} and {@code MPI_Unpack}, with bytes sent in between. */
    MPI,
    /** A Java copy loop, in the order of the type map, with bytes sent in between. */
    JAVA
}
