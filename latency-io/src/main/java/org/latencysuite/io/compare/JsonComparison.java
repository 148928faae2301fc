package org.latencysuite.io.compare;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Locale;
import java.util.Optional;

/** A comparison for programs. Its fields are the records' components, in snake case. */
final class JsonComparison {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .registerTypeAdapter(Double.class, (JsonSerializer<Double>)
                    (number, _, _) -> number.isNaN() ? JsonNull.INSTANCE : new JsonPrimitive(number))
            .registerTypeAdapter(Verdict.class, (JsonSerializer<Verdict>)
                    (verdict, _, _) -> new JsonPrimitive(verdict.name().toLowerCase(Locale.ROOT)))
            .registerTypeAdapter(Optional.class, (JsonSerializer<Optional<?>>)
                    (value, _, json) -> value.map(json::serialize).orElse(JsonNull.INSTANCE))
            .serializeNulls()
            .disableHtmlEscaping()
            .setPrettyPrinting()
            .create();

    private JsonComparison() {}

    static String write(Comparison comparison) {
        JsonObject json = new JsonObject();
        json.add("verdict", GSON.toJsonTree(comparison.verdict()));
        json.add("words", GSON.toJsonTree(comparison.inWords()));
        json.asMap().putAll(GSON.toJsonTree(comparison).getAsJsonObject().asMap());
        return GSON.toJson(json) + "\n";
    }
}
