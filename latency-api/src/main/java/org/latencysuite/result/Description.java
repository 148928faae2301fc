package org.latencysuite.result;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Facts;

/**
 * What one benchmark measured, where and how.
 *
 * @param run the run that it is a part of
 * @param subject the building blocks
 * @param participants the ranks that measured, starting with the one that sent first
 * @param settings the settings that change a number, by their names in result files
 * @param conditions what was found, such as the transport, the clock's cost and the {@link #control}
 * @param zeroBytes the time of an empty message, unless the primitive is one-way or it could not be measured cleanly
 * @param notes what a reader should know, such as sizes that were left out
 * @param warnings what spoils the numbers, with its remedy
 */
public record Description(
        Run run,
        Subject subject,
        List<Place> participants,
        SortedMap<String, String> settings,
        SortedMap<String, String> conditions,
        Optional<Timing> zeroBytes,
        List<String> notes,
        List<String> warnings) {
    /** Copies the collections. */
    public Description {
        if (participants.isEmpty()) {
            throw new IllegalArgumentException("a benchmark has at least one participant");
        }
        participants = List.copyOf(participants);
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
        conditions = Collections.unmodifiableSortedMap(new TreeMap<>(conditions));
        notes = List.copyOf(notes);
        warnings = List.copyOf(warnings);
    }

    /** Returns the rank that sent first. */
    public Place first() {
        return participants.getFirst();
    }

    /** Returns its partner; of more than two ranks, the last that is on another host, or else the last. */
    public Place second() {
        for (Place place : participants.reversed()) {
            if (!place.host().equals(first().host())) {
                return place;
            }
        }
        return participants.getLast();
    }

    /** Returns the state of the machine that the rows are of, unless the result has none. */
    public Optional<Control> control() {
        return Control.in(conditions);
    }

    /**
     * Returns all that it says in one map, by the names of the CSV columns. The details are the first rank's; where the
     * second's differs, that has "second " before its name.
     */
    public SortedMap<String, String> facts() {
        SortedMap<String, String> facts = new TreeMap<>(first().details());
        for (Map.Entry<String, String> detail : second().details().entrySet()) {
            if (!detail.getValue().equals(facts.getOrDefault(detail.getKey(), ""))) {
                facts.put(Facts.OF_SECOND + detail.getKey(), detail.getValue());
            }
        }
        facts.putAll(settings);
        facts.putAll(conditions);
        Facts.RUN.put(facts, run.id);
        Facts.PROCESS.put(facts, run.process);
        Facts.LAUNCH.put(facts, run.launch);
        Facts.BENCHMARK.put(facts, run.benchmark);
        Facts.BENCHMARKS.put(facts, run.benchmarks);
        Facts.SIZES.put(facts, run.sizes);
        Facts.STARTED.put(facts, run.started.toString());
        Facts.DESCRIPTION.put(facts, run.text);
        Facts.PRIMITIVE.put(facts, subject.primitive);
        Facts.DATATYPE.put(facts, subject.datatype);
        Facts.COMMUNICATOR.put(facts, subject.communicator);
        Facts.BINDING.put(facts, subject.binding);
        Facts.FIRST_RANK.put(facts, first().rank());
        Facts.FIRST_HOST.put(facts, first().host());
        Facts.FIRST_CPUS.put(facts, first().cpus());
        Facts.SECOND_RANK.put(facts, second().rank());
        Facts.SECOND_HOST.put(facts, second().host());
        Facts.SECOND_CPUS.put(facts, second().cpus());
        return facts;
    }

    /** Returns whether all participants were on one host. */
    public boolean oneHost() {
        for (Place place : participants) {
            if (!place.host().equals(first().host())) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether nothing shows the machine to have been in another state for the other. */
    boolean sameStateAs(Description other) {
        return control().flatMap(mine -> other.control().map(mine::agreesWith)).orElse(true);
    }

    /**
     * A benchmark's place in its run. A run is whole when all of its benchmarks have ended.
     *
     * @param id tells this run from all others
     * @param process the same for all runs of one launch, which don't count as independent
     * @param launch which launch of the run this is, from 1
     * @param benchmark which benchmark of the run this is, from 1
     * @param benchmarks how many the run has
     * @param sizes how many rows this benchmark is to have
     * @param started when this benchmark started
     * @param text the user's own description, possibly empty
     */
    public record Run(
            String id,
            String process,
            int launch,
            int benchmark,
            int benchmarks,
            int sizes,
            Instant started,
            String text) {}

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
