package org.latencysuite.mpi;

/**
 * A C function of MPI. Every argument is a {@code long}, be it a number, a handle or an address. Nothing checks them
 * against the function's signature, so a wrong one can crash the process, as in C. An error code becomes an
 * {@link MpiException}. With up to eight arguments, a call costs what the built-in calls do.
 */
public interface MpiFunction {
    /** Calls it. */
    default void call(long a) {
        call(a, 0, 0, 0, 0, 0, 0);
    }

    /** Calls it. */
    default void call(long a, long b) {
        call(a, b, 0, 0, 0, 0, 0);
    }

    /** Calls it. */
    default void call(long a, long b, long c) {
        call(a, b, c, 0, 0, 0, 0);
    }

    /** Calls it. */
    default void call(long a, long b, long c, long d) {
        call(a, b, c, d, 0, 0, 0);
    }

    /** Calls it. */
    default void call(long a, long b, long c, long d, long e) {
        call(a, b, c, d, e, 0, 0);
    }

    /** Calls it. */
    default void call(long a, long b, long c, long d, long e, long f) {
        call(a, b, c, d, e, f, 0);
    }

    /** Calls it. */
    void call(long a, long b, long c, long d, long e, long f, long g);

    /** Calls it. */
    void call(long a, long b, long c, long d, long e, long f, long g, long h);

    /** Calls it with up to 14 arguments. In a round, pass an array that was made before. */
    void call(long... arguments);
}
