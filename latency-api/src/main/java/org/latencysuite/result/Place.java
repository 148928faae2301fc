package org.latencysuite.result;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Where a rank ran.
 *
 * @param rank its rank in the communicator that the link was opened on
 * @param host its host's name
 * @param cpus the CPUs it was allowed to run on, as Linux lists them, or {@code unknown}
 * @param details its JVM, its operating system and whatever else bears on the numbers
 */
public record Place(int rank, String host, String cpus, SortedMap<String, String> details) {
    /** Copies the map. */
    public Place {
        details = Collections.unmodifiableSortedMap(new TreeMap<>(details));
    }
}
