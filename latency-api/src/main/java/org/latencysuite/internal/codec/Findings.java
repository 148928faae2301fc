package org.latencysuite.internal.codec;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Ranking;

/** Findings as JSON: a {@code kind}, the record's own fields, and its sentences for those who read the file by eye. */
final class Findings {
    private static final Map<String, Class<? extends Finding>> KINDS = Map.of(
            "piece",
            Piece.class,
            "ranking",
            Ranking.class,
            "suspect",
            Fabric.Suspect.class,
            "coverage",
            Fabric.Coverage.class,
            "unconfirmed",
            Fabric.Unconfirmed.class,
            "state_change",
            Finding.StateChange.class,
            "not_ranked",
            Finding.NotRanked.class,
            "not_refined",
            Finding.NotRefined.class,
            "refined_in_other_state",
            Finding.RefinedInOtherState.class,
            "text",
            Finding.Text.class);

    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .registerTypeAdapter(double.class, new NullForNaN())
            .registerTypeAdapter(Double.class, new NullForNaN())
            .registerTypeHierarchyAdapter(Enum.class, new LowerCase())
            .serializeNulls()
            .create();

    private Findings() {}

    static JsonObject write(Finding finding) {
        JsonObject json = new JsonObject();
        KINDS.forEach((kind, type) -> {
            if (type.isInstance(finding)) {
                json.addProperty("kind", kind);
            }
        });
        json.asMap().putAll(GSON.toJsonTree(finding).getAsJsonObject().asMap());
        json.add("words", JsonFields.array(finding.inWords()));
        return json;
    }

    /** A kind from a later release keeps its words. */
    static Finding read(JsonFields json) {
        Class<? extends Finding> type = KINDS.get(json.text("kind"));
        if (type == null) {
            return new Finding.Text(String.join(" ", json.texts("words")));
        }
        try {
            return GSON.fromJson(json.object(), type);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("a finding of the kind '" + json.text("kind") + "' is damaged", e);
        }
    }

    private static final class NullForNaN extends TypeAdapter<Double> {
        @Override
        public void write(JsonWriter out, Double value) throws IOException {
            out.value(JsonFields.finite(value));
        }

        @Override
        public Double read(JsonReader in) throws IOException {
            if (in.peek() != JsonToken.NULL) {
                return in.nextDouble();
            }
            in.nextNull();
            return Double.NaN;
        }
    }

    private static final class LowerCase implements JsonSerializer<Enum<?>>, JsonDeserializer<Object> {
        @Override
        public JsonElement serialize(
                Enum<?> value, java.lang.reflect.Type type, com.google.gson.JsonSerializationContext context) {
            return new JsonPrimitive(value.name().toLowerCase(Locale.ROOT));
        }

        @Override
        public Object deserialize(
                JsonElement json, java.lang.reflect.Type type, com.google.gson.JsonDeserializationContext context) {
            return ResultReader.constant((Class<?>) type, json.getAsString());
        }
    }
}
