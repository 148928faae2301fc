package org.latencysuite.internal.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.LongFunction;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * One benchmark, as the user set it: its building blocks, and its plain settings.
 *
 * @param hints those that are meant for MPI
 */
public record Specification(
        Operation operation,
        Payload payload,
        CommunicatorFactory communicator,
        List<ResultSink> sinks,
        Map<String, String> hints,
        Settings settings) {
    public <T> T get(Fact<T> setting) {
        return settings.get(setting);
    }

    public <T> Specification with(Fact<T> setting, T value) {
        return withSettings(settings.with(setting, value));
    }

    public Specification withSettings(Settings other) {
        return new Specification(operation, payload, communicator, sinks, hints, other);
    }

    /** Returns one with every setting at its default. */
    public static Specification of(Operation operation, LongFunction<long[]> counts) {
        Payload payload = new Payload(UsualDatatype.of(operation), Optional.empty(), counts, Packing.BuiltIn.NONE);
        return new Specification(operation, payload, new World(), List.of(), Map.of(), Settings.USUAL);
    }

    public boolean isCollective() {
        return operation instanceof Operation.OfGroup;
    }

    /** Returns the primitive, unless it is a collective. */
    public TransferPrimitive primitive() {
        return ((Operation.OfPair) operation).primitive();
    }

    /** Returns the primitive, if it is a collective. */
    public CollectivePrimitive collective() {
        return ((Operation.OfGroup) operation).primitive();
    }

    public Specification withOperation(Operation other) {
        Payload fitting = payload.sent() instanceof UsualDatatype
                ? payload.withDatatypes(UsualDatatype.of(other), Optional.empty())
                : payload;
        return new Specification(other, fitting, communicator, sinks, hints, settings);
    }

    public Specification withPayload(Payload other) {
        return new Specification(operation, other, communicator, sinks, hints, settings);
    }

    public Specification withCommunicator(CommunicatorFactory other) {
        return new Specification(operation, payload, other, sinks, hints, settings);
    }

    public Specification withSinks(List<ResultSink> other) {
        return new Specification(operation, payload, communicator, other, hints, settings);
    }

    public Specification withHints(Map<String, String> other) {
        return new Specification(operation, payload, communicator, sinks, other, settings);
    }

    /** Returns how many threads of each rank run it. */
    public int threads() {
        return Math.max(1, get(Facts.THREADS));
    }

    /** Returns whether rounds are timed one at a time, with work between them. */
    public boolean stepped() {
        return get(Facts.VERIFY) || get(Facts.BUFFERS) != BufferPolicy.REUSED;
    }

    /** Returns whether the data is copied on its way, by packing or from a Java array. */
    public boolean copies() {
        return payload.isPacked() || get(Facts.HEAP);
    }

    /** An interval narrows with the root of the number of samples, so a finer one gets the square in time. */
    public double millisecondsPerSize() {
        double chosen = get(Facts.TIME_PER_SIZE);
        double precision = get(Facts.PRECISION);
        return Double.isNaN(chosen) ? Math.clamp(20 / precision / precision, 20, 10_000) : chosen;
    }

    /** Refuses a communicator that has been set, where it would have to be ignored. */
    public void requireNoCommunicator(String reason) {
        if (!communicator.equals(new World())) {
            throw new IllegalArgumentException(reason + " Leave the communicator of " + inWords() + " unset.");
        }
    }

    /** Names it in messages. */
    public String inWords() {
        return operation.label() + " of " + payload.datatypeLabel()
                + (get(Facts.RANKS) > 0 ? " on " + get(Facts.RANKS) + " ranks" : "");
    }

    /** Returns the settings as results state them, with those that follow from the building blocks. */
    public SortedMap<String, String> stated() {
        return settings.with(Facts.WINDOW, operation.window())
                .with(Facts.PACK, payload.packing().label())
                .with(Facts.HINTS, hints.isEmpty() ? "" : hints.toString())
                .with(Facts.TIMING, stepped() ? "stepped" : "batched")
                .with(Facts.TIME_PER_SIZE, millisecondsPerSize())
                .stated();
    }
}
