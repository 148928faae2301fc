package org.latencysuite.internal.binding;

import java.util.Optional;
import java.util.Set;

/** A library's settings, under the names that {@code MPI_T} gives them. Values may hold secrets. */
public interface ControlVariables {
    /** Returns the names of all. On Open MPI these are the variables of the components that are loaded. */
    Set<String> names();

    /** Returns the names of those that the environment, a file or the program has set. */
    Set<String> configured();

    /** Returns a variable's value, if there is such a variable and it can be read. */
    Optional<String> value(String name);
}
