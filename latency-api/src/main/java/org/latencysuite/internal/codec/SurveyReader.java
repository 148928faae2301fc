package org.latencysuite.internal.codec;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.latencysuite.internal.codec.ResultReader.Line;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Reads the lines of a {@link SurveyWriter}. A median comes back as a timing of one sample. */
final class SurveyReader {
    private static final int NUMBERS_IN_A_ROW = 4;

    private final Map<Integer, PairHead.Shared> surveys = new HashMap<>();
    private final Map<Integer, Place> places = new HashMap<>();
    private final Interner interner = new Interner();
    private String run = "";

    void survey(JsonFields json, Description description) {
        if (!run.equals(description.run().id())) {
            run = description.run().id();
            surveys.clear();
            places.clear();
        }
        surveys.put(json.count("id"), new PairHead.Shared(description, json.texts("readings")));
    }

    void place(Place place) {
        places.put(place.rank(), place);
    }

    Line.Pair pair(JsonFields json, Outcome outcome) {
        PairHead.Shared shared = stated(surveys, json.count("survey"), "survey");
        double[] ranks = json.reals("ranks");
        List<String> readings = json.texts("readings");
        if (ranks.length != 2 || readings.size() != shared.readings().size()) {
            throw new IllegalArgumentException("a pair has two ranks, and the readings that its survey line names");
        }
        Instant started = shared.description().run().started().plusSeconds(json.whole("after_s"));
        List<Line.OfRow> rows = new ArrayList<>();
        for (List<JsonElement> cells : json.lists("rows")) {
            rows.add(row(cells, shared.description().subject().pattern()));
        }
        return new Line.Pair(
                new PairHead(
                        shared,
                        json.count("benchmark"),
                        interner.intern(started),
                        stated(places, (int) ranks[0], "place"),
                        stated(places, (int) ranks[1], "place"),
                        interner.internEach(readings)),
                json.has("zero_us") ? Optional.of(Timing.of(json.real("zero_us"))) : Optional.empty(),
                rows,
                json.has("state_change") ? stateChange(json.realsOrNaNs("state_change")) : outcome);
    }

    private static Outcome stateChange(double[] numbers) {
        if (numbers.length != 9) {
            throw new IllegalArgumentException("a change of state has three counts, and three times for each state");
        }
        Finding change = new Finding.StateChange(
                new Control(numbers[3], numbers[4], numbers[5]),
                new Control(numbers[6], numbers[7], numbers[8]),
                (int) numbers[0],
                (int) numbers[1],
                (int) numbers[2]);
        return new Outcome(Outcome.Status.ENDED, "", List.of(change));
    }

    /** The counts of samples that were set aside stand beside its other fields. */
    private static Row.Quality quality(JsonFields json) {
        JsonObject setAside = json.object().deepCopy();
        setAside.remove("spoilt");
        setAside.remove("disturbances");
        json.object().add("set_aside", setAside);
        return ResultReader.quality(json);
    }

    private static Line.OfRow row(List<JsonElement> cells, Pattern pattern) {
        if (cells.size() < NUMBERS_IN_A_ROW) {
            throw new IllegalArgumentException("a pair's row has its bytes, median, interval and rounds");
        }
        Row row = Row.of(
                (long) JsonFields.number("rows", cells.get(0)),
                (int) JsonFields.number("rows", cells.get(3)),
                Timing.of(JsonFields.number("rows", cells.get(1))),
                pattern,
                cells.size() == NUMBERS_IN_A_ROW
                        ? Row.Quality.CLEAN
                        : quality(JsonFields.inner("rows", cells.get(NUMBERS_IN_A_ROW))));
        return new Line.OfRow(row, JsonFields.real("rows", cells.get(2)));
    }

    private static <T> T stated(Map<Integer, T> known, int number, String type) {
        T value = known.get(number);
        if (value == null) {
            throw new IllegalArgumentException("this pair refers to the " + type + " line " + number
                    + ", which is missing. Keep a survey's lines together, and in their order");
        }
        return value;
    }
}
