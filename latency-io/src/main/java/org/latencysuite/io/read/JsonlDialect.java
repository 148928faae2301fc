package org.latencysuite.io.read;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

/** Our JSON Lines format. */
final class JsonlDialect implements Reader.Dialect {
    private static final int NEWEST_VERSION = 1;

    private final Reader reader;
    private final List<Map.Entry<Description, List<Row>>> read = new ArrayList<>();
    private Draft draft = new Draft("");

    JsonlDialect(Reader reader) {
        this.reader = reader;
    }

    List<Result> results() {
        return read.stream()
                .map(one -> new Result(one.getKey(), one.getValue()))
                .toList();
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("{")
                && (line.contains("\"format\":\"latency\"") || line.contains("\"format\": \"latency\""));
    }

    @Override
    public void accept(String line) {
        if (!line.startsWith("{")) {
            return;
        }
        Fields json = new Fields(JsonParser.parseString(line).getAsJsonObject());
        switch (json.object.has("type") ? json.text("type") : "") {
            case "begin" -> begin(json);
            case "row" -> {
                Row row = row(json);
                draft.add(row.bytes(), row.time().median(), json.real("ci95_pct"));
                row.disturbances()
                        .forEach(kind -> draft.warnings.add("A JVM " + kind.label() + " fell inside a sample."));
                read.getLast().getValue().add(row);
            }
            case "end" -> {
                draft.ended = json.text("status").equals("ended");
                draft.findings.addAll(json.texts("findings"));
                if (!draft.ended) {
                    draft.warnings.add(json.text("reason"));
                }
            }
            default -> {} // Another program's log.
        }
    }

    private void begin(Fields json) {
        if (json.whole("version") > NEWEST_VERSION) {
            throw new IllegalArgumentException(
                    "it has format version " + json.whole("version") + ". Read it with a newer latency");
        }
        Description description = new Description(
                new Description.Run(
                        json.text("run"),
                        json.count("launch"),
                        json.count("benchmark"),
                        json.count("benchmarks"),
                        json.count("sizes"),
                        Instant.parse(json.text("started")),
                        json.text("description")),
                new Description.Subject(
                        json.text("primitive"),
                        Pattern.of(json.text("pattern")),
                        json.text("datatype"),
                        json.whole("element_bytes"),
                        json.text("communicator"),
                        json.text("binding")),
                place(json.inner("first")),
                place(json.inner("second")),
                json.map("settings"),
                json.map("conditions"),
                json.maybe("zero_bytes").map(Fields::timing),
                json.texts("notes"),
                json.texts("warnings"));
        read.add(Map.entry(description, new ArrayList<>()));
        draft = reader.begin("latency");
        draft.pattern = description.subject().pattern();
        draft.warnings.addAll(description.warnings());
        for (String name : List.of(
                "run",
                "launch",
                "benchmark",
                "benchmarks",
                "sizes",
                "started",
                "description",
                "primitive",
                "datatype",
                "communicator",
                "binding")) {
            draft.facts.put(name, json.text(name));
        }
        for (String side : List.of("first", "second")) {
            for (String name : List.of("rank", "host", "cpus")) {
                draft.facts.put(side + "_" + name, json.inner(side).text(name));
            }
        }
        draft.facts.putAll(description.settings());
        draft.facts.putAll(description.conditions());
        draft.facts.putAll(description.first().details());
        description.second().details().forEach((name, value) -> {
            if (!value.equals(draft.fact(name))) {
                draft.facts.put("second " + name, value);
            }
        });
    }

    private static Place place(Fields json) {
        return new Place(json.count("rank"), json.text("host"), json.text("cpus"), json.map("details"));
    }

    private static Row row(Fields json) {
        return new Row(
                json.whole("bytes"),
                json.count("rounds"),
                json.timing(),
                json.real("mb_per_s"),
                json.maybe("overlap")
                        .map(o -> new Overlap(
                                o.whole("steps"),
                                o.inner("computation").timing(),
                                o.inner("together").timing(),
                                o.real("hidden_pct"))),
                json.maybe("tail")
                        .map(t -> new Tail(
                                t.whole("rounds"),
                                t.real("p50_us"),
                                t.real("p90_us"),
                                t.real("p99_us"),
                                t.real("p999_us"),
                                t.real("worst_us"))),
                json.count("retaken"),
                json.texts("disturbances").stream()
                        .map(name -> Disturbance.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList());
    }

    private record Fields(JsonObject object) {
        JsonElement get(String name) {
            if (!object.has(name)) {
                throw new IllegalArgumentException("the field '" + name + "' is missing");
            }
            return object.get(name);
        }

        String text(String name) {
            return get(name).getAsString();
        }

        long whole(String name) {
            return get(name).getAsLong();
        }

        int count(String name) {
            return get(name).getAsInt();
        }

        double real(String name) {
            return get(name).isJsonNull() ? Double.NaN : get(name).getAsDouble();
        }

        Fields inner(String name) {
            return new Fields(get(name).getAsJsonObject());
        }

        Optional<Fields> maybe(String name) {
            return object.has(name) ? Optional.of(inner(name)) : Optional.empty();
        }

        List<String> texts(String name) {
            return get(name).getAsJsonArray().asList().stream()
                    .map(JsonElement::getAsString)
                    .toList();
        }

        SortedMap<String, String> map(String name) {
            SortedMap<String, String> map = new TreeMap<>();
            inner(name).object.asMap().forEach((key, value) -> map.put(key, value.getAsString()));
            return map;
        }

        Timing timing() {
            return Timing.of(get("samples_us").getAsJsonArray().asList().stream()
                    .mapToDouble(JsonElement::getAsDouble)
                    .toArray());
        }
    }
}
