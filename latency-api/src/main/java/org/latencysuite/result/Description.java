package org.latencysuite.result;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one benchmark measured, where and how.
 *
 * @param run the run that it is a part of
 * @param subject the building blocks
 * @param first the rank that sent first
 * @param second its partner
 * @param settings the settings that change a number, by their names in result files
 * @param conditions what was found at the start, such as the MPI library and the clock's cost
 * @param zeroBytes the time of an empty message, unless the primitive is one-way or could not be opened
 * @param notes what a reader should know, such as sizes that were left out
 * @param warnings what spoils the numbers, with its remedy
 */
public record Description(
        Run run,
        Subject subject,
        Place first,
        Place second,
        SortedMap<String, String> settings,
        SortedMap<String, String> conditions,
        Optional<Timing> zeroBytes,
        List<String> notes,
        List<String> warnings) {
    /** Copies the collections. */
    public Description {
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
        conditions = Collections.unmodifiableSortedMap(new TreeMap<>(conditions));
        notes = List.copyOf(notes);
        warnings = List.copyOf(warnings);
    }

    /**
     * A benchmark's place in its run. A run is whole when all of its benchmarks have ended.
     *
     * @param id tells this run from all others; the part before its hyphen is the same for all runs of one launch
     * @param launch which launch of the run this is, from 1
     * @param benchmark which benchmark of the run this is, from 1
     * @param benchmarks how many the run has
     * @param sizes how many rows this benchmark is to have
     * @param started when this benchmark started
     * @param text the user's own description, possibly empty
     */
    public record Run(String id, int launch, int benchmark, int benchmarks, int sizes, Instant started, String text) {}

    /**
     * The building blocks, by their labels.
     *
     * @param primitive the transfer primitive
     * @param pattern what its round is
     * @param datatype the datatype
     * @param elementBytes the payload of one element of it
     * @param communicator the communicator
     * @param binding the way into MPI
     */
    public record Subject(
            String primitive,
            Pattern pattern,
            String datatype,
            long elementBytes,
            String communicator,
            String binding) {}
}
