package org.latencysuite.mpi;

/** The predefined datatypes. */
public enum Basic {
    /** One uninterpreted byte. */
    BYTE,
    /** A 32-bit integer. */
    INT,
    /** A 64-bit integer. */
    LONG,
    /** A 32-bit floating-point number. */
    FLOAT,
    /** A 64-bit floating-point number. */
    DOUBLE
}
