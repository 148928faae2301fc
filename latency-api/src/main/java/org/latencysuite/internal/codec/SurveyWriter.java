package org.latencysuite.internal.codec;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/**
 * Writes the pairs of large surveys to one destination, as a {@code pair} line each, with medians in place of samples.
 * What pairs share is stated once, in a {@code survey} line, and so is each rank's {@code place}.
 */
public final class SurveyWriter {
    private static final MathContext TIME_DIGITS = new MathContext(5);
    private static final MathContext CONTROL_DIGITS = new MathContext(3);
    private static final MathContext INTERVAL_DIGITS = new MathContext(2);

    private final Map<PairHead.Shared, Integer> ids = new HashMap<>();
    private final Map<Integer, Place> places = new HashMap<>();
    private String run = "";
    private Instant start = Instant.EPOCH;

    /** Returns a pair's lines, each with its line end. They must be written, since later ones refer to them. */
    public String lines(Result pair) {
        if (hasSecondaries(pair)) {
            return ResultWriter.lines(pair) + "\n";
        }
        PairHead head = PairHead.of(pair.description());
        if (!run.equals(pair.description().run().id())) {
            run = pair.description().run().id();
            start = head.started();
            ids.clear();
            places.clear();
        }
        StringBuilder lines = new StringBuilder();
        if (ids.putIfAbsent(head.shared(), ids.size() + 1) == null) {
            lines.append(survey(head.shared())).append('\n');
        }
        for (Place place : List.of(head.first(), head.second())) {
            if (!place.equals(places.put(place.rank(), place))) {
                lines.append(place(place)).append('\n');
            }
        }
        return lines.append(pair(head, pair)).append('\n').toString();
    }

    /** Returns a pair that hasn't ended, in lines that may be taken back, since no later one refers to them. */
    public String unfinished(Description description, List<Row> rows) {
        Result pair = new Result(description, rows, ResultReader.UNFINISHED);
        PairHead head = PairHead.of(description);
        boolean stated = ids.containsKey(head.shared())
                && head.first().equals(places.get(head.first().rank()))
                && head.second().equals(places.get(head.second().rank()));
        return (stated && !hasSecondaries(pair) ? pair(head, pair) : ResultWriter.lines(pair)) + "\n";
    }

    private static boolean hasSecondaries(Result pair) {
        return pair.rows().stream().anyMatch(row -> !row.secondaries().isEmpty());
    }

    private JsonObject survey(PairHead.Shared shared) {
        JsonObject json = ResultWriter.beginObject(shared.description());
        json.addProperty("type", "survey");
        json.addProperty("started", start.toString());
        json.remove("benchmark");
        json.remove("participants");
        json.addProperty("id", ids.get(shared));
        json.add("readings", JsonFields.array(shared.readings()));
        return json;
    }

    private static JsonObject place(Place place) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "place");
        json.asMap().putAll(ResultWriter.placeObject(place).asMap());
        return json;
    }

    private String pair(PairHead head, Result pair) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "pair");
        json.addProperty("survey", ids.get(head.shared()));
        json.addProperty("benchmark", head.benchmark());
        JsonArray ranks = new JsonArray();
        ranks.add(head.first().rank());
        ranks.add(head.second().rank());
        json.add("ranks", ranks);
        json.addProperty("after_s", Duration.between(start, head.started()).toSeconds());
        json.add("readings", JsonFields.array(head.readings()));
        pair.description()
                .zeroBytes()
                .ifPresent(time -> json.addProperty("zero_us", rounded(time.median(), TIME_DIGITS)));
        JsonArray rows = new JsonArray();
        pair.rows().forEach(row -> rows.add(row(row)));
        json.add("rows", rows);
        Outcome outcome = pair.outcome();
        if (outcome.status() == Outcome.Status.ENDED
                && outcome.findings().size() == 1
                && outcome.findings().getFirst() instanceof Finding.StateChange change) {
            json.add("state_change", stateChange(change));
        } else if (!outcome.equals(Outcome.ENDED)) {
            json.add("end", ResultWriter.outcome(new JsonObject(), outcome));
        }
        return json.toString();
    }

    private static JsonArray row(Row row) {
        JsonArray json = new JsonArray();
        json.add(row.bytes());
        json.add(rounded(row.time().median(), TIME_DIGITS));
        json.add(rounded(row.time().intervalPercent(), INTERVAL_DIGITS));
        json.add(row.rounds());
        if (!row.quality().equals(Row.Quality.CLEAN)) {
            JsonObject quality = ResultWriter.quality(new JsonObject(), row.quality());
            quality.asMap().putAll(quality.remove("set_aside").getAsJsonObject().asMap());
            if (row.disturbances().isEmpty()) {
                quality.remove("disturbances");
            }
            json.add(quality);
        }
        return json;
    }

    /** On a busy machine many pairs have one, and in full it is twice as long as the rest of their line. */
    private static JsonArray stateChange(Finding.StateChange change) {
        JsonArray json = new JsonArray();
        json.add(change.changes());
        json.add(change.setAside());
        json.add(change.spoiltRows());
        for (Control state : List.of(change.kept(), change.other())) {
            json.add(rounded(state.cacheLineMicroseconds(), CONTROL_DIGITS));
            json.add(rounded(state.copyMicroseconds(), CONTROL_DIGITS));
            json.add(rounded(state.arithmeticMicroseconds(), CONTROL_DIGITS));
        }
        return json;
    }

    private static @Nullable Double rounded(double value, MathContext digits) {
        return Double.isFinite(value) ? BigDecimal.valueOf(value).round(digits).doubleValue() : null;
    }
}
