package org.latencysuite.mpi;

import java.util.ServiceLoader;

/** A way into MPI, found by {@link ServiceLoader}. Programs call {@link Mpi#start} instead. */
public interface Binding {
    /** Returns the name that selects this binding. It loads no native library. */
    String name();

    /** Initialises MPI. */
    Mpi start(ThreadLevel level);

    /** Uses an MPI that is already initialised. */
    Mpi attach();
}
