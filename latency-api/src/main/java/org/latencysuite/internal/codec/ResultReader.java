package org.latencysuite.internal.codec;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;

/**
 * Puts results together from their lines, of any version. A line that is wrong throws {@link IllegalArgumentException}.
 */
public final class ResultReader {
    /** The outcome of a benchmark that has no {@code end}. */
    public static final Outcome UNFINISHED = new Outcome(Outcome.Status.FAILED, "");

    private final ResultStore finished = new ResultStore();
    private final SurveyReader surveys = new SurveyReader();
    private final List<Row> rows = new ArrayList<>();
    private @Nullable Description description;
    private int version;

    /** What a line turned out to be. */
    public sealed interface Line {
        record Begin(Description description) implements Line {}

        /** A row, with its interval as it was written. */
        record OfRow(Row row, double intervalPercent) implements Line {}

        record End(Outcome outcome) implements Line {}

        /** A whole pair of a large survey. */
        record Pair(PairHead head, Optional<Timing> zeroBytes, List<OfRow> rows, Outcome outcome) implements Line {}

        /** An object that only later lines refer to; or one that isn't ours, as in another program's log. */
        record Other() implements Line {}

        /** An object with a type that this version doesn't have. */
        record Unknown(String type) implements Line {}
    }

    /** Returns the results in these lines. One that has no {@code end} counts as failed, with no reason. */
    public static List<Result> results(String lines) {
        ResultReader reader = new ResultReader();
        lines.lines().forEach(line -> reader.collect(reader.read(line)));
        return reader.collected();
    }

    public static SortedMap<String, String> facts(String object) {
        return parse(object).asMap();
    }

    public static Place place(String object) {
        return place(parse(object));
    }

    /** Reads the next line of a file. */
    public Line read(String line) {
        JsonFields json = parse(line);
        String type = json.has("type") ? json.text("type") : "";
        return switch (type) {
            case "begin" -> new Line.Begin(description(json, false));
            case "row" -> new Line.OfRow(row(json), json.real("ci95_pct"));
            case "end" -> new Line.End(outcome(json));
            case "pair" -> surveys.pair(json, json.has("end") ? outcome(json.inner("end")) : Outcome.ENDED);
            case "survey" -> {
                surveys.survey(json, description(json, true));
                yield new Line.Other();
            }
            case "place" -> {
                surveys.place(place(json));
                yield new Line.Other();
            }
            default -> {
                if (json.has("samples_us") || json.has("rows")) {
                    throw new IllegalArgumentException("this line has samples, and the unknown type '" + type + "'");
                }
                yield type.isEmpty() ? new Line.Other() : new Line.Unknown(type);
            }
        };
    }

    /** Adds a line to the results that {@link #collected} returns. */
    public void collect(Line line) {
        switch (line) {
            case Line.Begin begin -> {
                finish(UNFINISHED);
                description = begin.description;
            }
            case Line.OfRow row -> rows.add(row.row);
            case Line.End end -> finish(end.outcome);
            case Line.Pair pair -> {
                finish(UNFINISHED);
                finished.add(new Result(
                        pair.head.description(pair.zeroBytes),
                        pair.rows.stream().map(Line.OfRow::row).toList(),
                        pair.outcome));
            }
            case Line.Other _, Line.Unknown _ -> {}
        }
    }

    public List<Result> collected() {
        finish(UNFINISHED);
        return finished.results();
    }

    /** Returns the constant of an enum that has this name in result files. */
    public static <E> E constant(Class<E> type, String label) {
        for (E constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(label)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("'" + label + "' is unknown. A newer latency may have written it");
    }

    private void finish(Outcome outcome) {
        if (description != null) {
            finished.add(new Result(description, rows, outcome));
        }
        description = null;
        rows.clear();
    }

    private static JsonFields parse(String line) {
        try {
            return new JsonFields(JsonParser.parseString(line).getAsJsonObject());
        } catch (JsonParseException | IllegalStateException e) {
            if (e.getCause() instanceof OutOfMemoryError wrappedByGson) {
                throw wrappedByGson;
            }
            throw new IllegalArgumentException("this is not one whole JSON object", e);
        }
    }

    private Description description(JsonFields json, boolean shared) {
        version = json.count("version");
        if (version > ResultWriter.VERSION) {
            throw new IllegalArgumentException("it has format version " + version + ". Read it with a newer latency");
        }
        SortedMap<String, String> settings = json.inner("settings").asMap();
        Version1.migrateSettings(settings);
        return new Description(
                new Description.Run(
                        json.text("run"),
                        version == 1 ? Version1.processOf(json.text("run")) : json.text("process"),
                        json.count("launch"),
                        shared ? 0 : json.count("benchmark"),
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
                shared ? List.of(PairHead.NOWHERE) : participants(json),
                settings,
                json.inner("conditions").asMap(),
                json.has("zero_bytes") ? Optional.of(timing(json.inner("zero_bytes"))) : Optional.empty(),
                json.texts("notes"),
                json.texts("warnings"));
    }

    private List<Place> participants(JsonFields json) {
        List<JsonFields> places =
                version == 1 ? List.of(json.inner("first"), json.inner("second")) : json.inners("participants");
        return places.stream()
                .map(place -> place(place, place.has("details") ? place : places.getFirst()))
                .toList();
    }

    private static Place place(JsonFields json) {
        return place(json, json);
    }

    private static Place place(JsonFields json, JsonFields withDetails) {
        return new Place(
                json.count("rank"),
                json.text("host"),
                json.text("cpus"),
                withDetails.inner("details").asMap());
    }

    private Row row(JsonFields json) {
        SortedMap<String, Secondary> secondaries = new TreeMap<>();
        for (String name : json.object().keySet()) {
            if (json.object().get(name).isJsonObject() && !name.equals("set_aside")) {
                secondaries.put(name, secondary(json.inner(name)));
            }
        }
        return new Row(
                json.whole("bytes"),
                json.count("rounds"),
                timing(json),
                json.real("mb_per_s"),
                secondaries,
                quality(json));
    }

    static Row.Quality quality(JsonFields json) {
        Map<Flaw, Integer> setAside = new EnumMap<>(Flaw.class);
        if (json.has("set_aside")) {
            JsonFields counts = json.inner("set_aside");
            counts.object().keySet().forEach(flaw -> setAside.put(constant(Flaw.class, flaw), counts.count(flaw)));
        } else if (json.has("retaken") && json.count("retaken") > 0) {
            // Version 1 didn't say why.
            setAside.put(Flaw.UNSETTLED, json.count("retaken"));
        }
        List<String> disturbances = json.has("disturbances") ? json.texts("disturbances") : List.of();
        return new Row.Quality(
                setAside,
                disturbances.stream()
                        .map(label -> constant(Disturbance.class, label))
                        .toList(),
                json.has("spoilt") ? Optional.of(constant(Flaw.class, json.text("spoilt"))) : Optional.empty());
    }

    private static Secondary secondary(JsonFields json) {
        SortedMap<String, Double> values = new TreeMap<>();
        SortedMap<String, Timing> timings = new TreeMap<>();
        for (String name : json.object().keySet()) {
            if (json.object().get(name).isJsonObject()) {
                timings.put(name, timing(json.inner(name)));
            } else {
                values.put(name, json.real(name));
            }
        }
        return new Secondary(values, timings);
    }

    private static Timing timing(JsonFields json) {
        return Timing.of(json.reals("samples_us"));
    }

    private Outcome outcome(JsonFields json) {
        List<Finding> findings = new ArrayList<>();
        if (version == 1) {
            json.texts("findings").forEach(sentence -> findings.add(new Finding.Text(sentence)));
        } else {
            json.inners("findings").forEach(finding -> findings.add(Findings.read(finding)));
        }
        return new Outcome(constant(Outcome.Status.class, json.text("status")), json.text("reason"), findings);
    }
}
