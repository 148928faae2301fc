package org.latencysuite.internal.codec;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Writes the three kinds of line that a result is made of: {@code begin}, {@code row} and {@code end}. */
public final class ResultWriter {
    /** The version of the {@code jsonl} format. Every later release must go on reading it. */
    static final int VERSION = 2;

    private ResultWriter() {}

    /** Returns a whole result, with a line break between its lines. */
    public static String lines(Result result) {
        StringJoiner lines = new StringJoiner("\n").add(begin(result.description()));
        for (Row row : result.rows()) {
            lines.add(row(row));
        }
        return lines.add(end(result.outcome())).toString();
    }

    public static String begin(Description description) {
        return beginObject(description).toString();
    }

    static JsonObject beginObject(Description description) {
        JsonObject json = new JsonObject();
        json.addProperty("format", "latency");
        json.addProperty("version", VERSION);
        json.addProperty("type", "begin");
        Description.Run run = description.run();
        json.addProperty("run", run.id());
        json.addProperty("process", run.process());
        json.addProperty("launch", run.launch());
        json.addProperty("benchmark", run.benchmark());
        json.addProperty("benchmarks", run.benchmarks());
        json.addProperty("sizes", run.sizes());
        json.addProperty("started", run.started().toString());
        json.addProperty("description", run.text());
        Description.Subject subject = description.subject();
        json.addProperty("primitive", subject.primitive());
        json.addProperty("pattern", subject.pattern().label());
        json.addProperty("datatype", subject.datatype());
        json.addProperty("element_bytes", subject.elementBytes());
        json.addProperty("communicator", subject.communicator());
        json.addProperty("binding", subject.binding());
        JsonArray participants = new JsonArray();
        for (Place place : description.participants()) {
            JsonObject participant = placeObject(place);
            // A thousand ranks mostly have the same.
            if (participants.size() >= 2
                    && place.details().equals(description.first().details())) {
                participant.remove("details");
            }
            participants.add(participant);
        }
        json.add("participants", participants);
        json.add("settings", JsonFields.object(description.settings()));
        json.add("conditions", JsonFields.object(description.conditions()));
        if (description.zeroBytes().isPresent()) {
            json.add(
                    "zero_bytes",
                    timing(new JsonObject(), description.zeroBytes().get()));
        }
        json.add("notes", JsonFields.array(description.notes()));
        json.add("warnings", JsonFields.array(description.warnings()));
        return json;
    }

    public static String row(Row row) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "row");
        json.addProperty("bytes", row.bytes());
        json.addProperty("mb_per_s", JsonFields.finite(row.megabytesPerSecond()));
        json.addProperty("rounds", row.rounds());
        quality(json, row.quality());
        timing(json, row.time());
        row.secondaries().forEach((name, secondary) -> {
            JsonObject inner = new JsonObject();
            secondary.values().forEach((key, value) -> inner.addProperty(key, wholeIfItIs(value)));
            secondary.timings().forEach((key, timing) -> inner.add(key, timing(new JsonObject(), timing)));
            json.add(name, inner);
        });
        return json.toString();
    }

    public static String end(Outcome outcome) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "end");
        return outcome(json, outcome).toString();
    }

    static JsonObject quality(JsonObject json, Row.Quality quality) {
        quality.spoilt().ifPresent(flaw -> json.addProperty("spoilt", flaw.label()));
        JsonObject setAside = new JsonObject();
        quality.setAside().forEach((flaw, count) -> setAside.addProperty(flaw.label(), count));
        json.add("set_aside", setAside);
        JsonArray disturbances = new JsonArray();
        quality.disturbances().forEach(disturbance -> disturbances.add(disturbance.label()));
        json.add("disturbances", disturbances);
        return json;
    }

    static JsonObject outcome(JsonObject json, Outcome outcome) {
        json.addProperty("status", outcome.status().label());
        json.addProperty("reason", outcome.reason());
        JsonArray findings = new JsonArray();
        for (Finding finding : outcome.findings()) {
            findings.add(Findings.write(finding));
        }
        json.add("findings", findings);
        return json;
    }

    /** Returns facts as one object, for {@link ResultReader#facts}. */
    public static String facts(Map<String, String> facts) {
        return JsonFields.object(facts).toString();
    }

    /** Returns a place as one object, for {@link ResultReader#place}. */
    public static String place(Place place) {
        return placeObject(place).toString();
    }

    static JsonObject placeObject(Place place) {
        JsonObject json = new JsonObject();
        json.addProperty("rank", place.rank());
        json.addProperty("host", place.host());
        json.addProperty("cpus", place.cpus());
        json.add("details", JsonFields.object(place.details()));
        return json;
    }

    private static JsonObject timing(JsonObject json, Timing timing) {
        json.addProperty("avg_us", timing.average());
        json.addProperty("min_us", timing.minimum());
        json.addProperty("max_us", timing.maximum());
        json.addProperty("stddev_us", JsonFields.finite(timing.standardDeviation()));
        json.addProperty("median_us", timing.median());
        json.addProperty("ci95_pct", JsonFields.finite(timing.intervalPercent()));
        json.addProperty("samples", timing.count());
        JsonArray samples = new JsonArray();
        for (double sample : timing.samples()) {
            samples.add(sample);
        }
        json.add("samples_us", samples);
        return json;
    }

    /** Counts stay whole numbers, for readers whose languages tell the two apart. */
    private static @Nullable Number wholeIfItIs(double value) {
        if (value == (double) (long) value) {
            return (long) value;
        }
        return JsonFields.finite(value);
    }
}
