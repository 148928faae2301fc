package org.latencysuite.io;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** One JSON object a line: {@code begin}, {@code row}s and {@code end}. Later releases must go on reading this. */
record JsonlFormat() implements Format {
    static final int VERSION = 1;

    @Override
    public String name() {
        return "jsonl";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.replace(" ", "").startsWith("{\"format\":\"latency\",");
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        return new Encoder() {
            @Override
            public String begin() {
                return describe(description) + "\n";
            }

            @Override
            public String row(Row row) {
                return JsonlFormat.row(row) + "\n";
            }

            @Override
            public String end(Outcome outcome) {
                JsonObject json = new JsonObject();
                json.addProperty("type", "end");
                json.addProperty("status", outcome.status().label());
                json.addProperty("reason", outcome.reason());
                json.add("findings", array(outcome.findings()));
                return json + "\n";
            }
        };
    }

    private static JsonObject describe(Description description) {
        JsonObject json = new JsonObject();
        json.addProperty("format", "latency");
        json.addProperty("version", VERSION);
        json.addProperty("type", "begin");
        Description.Run run = description.run();
        json.addProperty("run", run.id());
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
        json.add("first", place(description.first()));
        json.add("second", place(description.second()));
        json.add("settings", object(description.settings()));
        json.add("conditions", object(description.conditions()));
        description.zeroBytes().ifPresent(zero -> json.add("zero_bytes", timing(new JsonObject(), zero)));
        json.add("notes", array(description.notes()));
        json.add("warnings", array(description.warnings()));
        return json;
    }

    private static JsonObject row(Row row) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "row");
        json.addProperty("bytes", row.bytes());
        json.addProperty("mb_per_s", finite(row.megabytesPerSecond()));
        json.addProperty("rounds", row.rounds());
        json.addProperty("retaken", row.retaken());
        json.add(
                "disturbances",
                array(row.disturbances().stream().map(Disturbance::label).toList()));
        timing(json, row.time());
        row.overlap().ifPresent(overlap -> {
            JsonObject inner = new JsonObject();
            inner.addProperty("steps", overlap.steps());
            inner.addProperty("hidden_pct", finite(overlap.hiddenPercent()));
            inner.add("computation", timing(new JsonObject(), overlap.computation()));
            inner.add("together", timing(new JsonObject(), overlap.together()));
            json.add("overlap", inner);
        });
        row.tail().ifPresent(tail -> {
            JsonObject inner = new JsonObject();
            inner.addProperty("rounds", tail.rounds());
            inner.addProperty("p50_us", finite(tail.p50()));
            inner.addProperty("p90_us", finite(tail.p90()));
            inner.addProperty("p99_us", finite(tail.p99()));
            inner.addProperty("p999_us", finite(tail.p999()));
            inner.addProperty("worst_us", finite(tail.worst()));
            json.add("tail", inner);
        });
        return json;
    }

    private static JsonObject timing(JsonObject json, Timing timing) {
        json.addProperty("avg_us", timing.average());
        json.addProperty("min_us", timing.minimum());
        json.addProperty("max_us", timing.maximum());
        json.addProperty("stddev_us", finite(timing.standardDeviation()));
        json.addProperty("median_us", timing.median());
        json.addProperty("ci95_pct", finite(timing.intervalPercent()));
        json.addProperty("samples", timing.count());
        JsonArray samples = new JsonArray();
        for (double sample : timing.samples()) {
            samples.add(sample);
        }
        json.add("samples_us", samples);
        return json;
    }

    private static JsonObject place(Place place) {
        JsonObject json = new JsonObject();
        json.addProperty("rank", place.rank());
        json.addProperty("host", place.host());
        json.addProperty("cpus", place.cpus());
        json.add("details", object(place.details()));
        return json;
    }

    /** JSON has no NaN. */
    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }

    private static JsonElement object(Map<String, String> values) {
        JsonObject json = new JsonObject();
        values.forEach(json::addProperty);
        return json;
    }

    private static JsonElement array(List<String> values) {
        JsonArray json = new JsonArray();
        values.forEach(json::add);
        return json;
    }
}
