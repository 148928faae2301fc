package org.latencysuite.internal.plan;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * One benchmark, as the user set it: its building blocks, and its plain settings.
 *
 * @param hints those that are meant for MPI
 */
public record Specification(
        TransferPrimitive primitive,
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
        return new Specification(primitive, payload, communicator, sinks, hints, other);
    }

    public Specification withPrimitive(TransferPrimitive other) {
        return new Specification(other, payload, communicator, sinks, hints, settings);
    }

    public Specification withPayload(Payload other) {
        return new Specification(primitive, other, communicator, sinks, hints, settings);
    }

    public Specification withCommunicator(CommunicatorFactory other) {
        return new Specification(primitive, payload, other, sinks, hints, settings);
    }

    public Specification withSinks(List<ResultSink> other) {
        return new Specification(primitive, payload, communicator, other, hints, settings);
    }

    public Specification withHints(Map<String, String> other) {
        return new Specification(primitive, payload, communicator, sinks, other, settings);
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

    /** Names it in messages. */
    public String inWords() {
        return primitive.label() + " of " + payload.datatypeLabel();
    }

    /** Returns the settings as results state them, with those that follow from the building blocks. */
    public SortedMap<String, String> stated() {
        return settings.with(Facts.WINDOW, primitive.window())
                .with(Facts.PACK, payload.packing().label())
                .with(Facts.HINTS, hints.isEmpty() ? "" : hints.toString())
                .with(Facts.TIMING, stepped() ? "stepped" : "batched")
                .with(Facts.TIME_PER_SIZE, millisecondsPerSize())
                .stated();
    }
}
