package org.latencysuite.internal.codec;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields of one JSON object. One that is missing or of another type is an {@link IllegalArgumentException}. */
record JsonFields(JsonObject object) {
    static JsonObject object(Map<String, String> values) {
        JsonObject json = new JsonObject();
        for (Map.Entry<String, String> value : values.entrySet()) {
            json.addProperty(value.getKey(), value.getValue());
        }
        return json;
    }

    static JsonArray array(List<String> values) {
        JsonArray json = new JsonArray();
        for (String value : values) {
            json.add(value);
        }
        return json;
    }

    /** JSON has no NaN. */
    static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }

    boolean has(String name) {
        return object.has(name);
    }

    String text(String name) {
        return primitive(name, get(name)).getAsString();
    }

    long whole(String name) {
        return (long) number(name, get(name));
    }

    int count(String name) {
        return (int) whole(name);
    }

    double real(String name) {
        return real(name, get(name));
    }

    double[] reals(String name) {
        return list(name).stream().mapToDouble(item -> number(name, item)).toArray();
    }

    double[] realsOrNaNs(String name) {
        return list(name).stream().mapToDouble(item -> real(name, item)).toArray();
    }

    JsonFields inner(String name) {
        return inner(name, get(name));
    }

    List<JsonFields> inners(String name) {
        return list(name).stream().map(item -> inner(name, item)).toList();
    }

    List<List<JsonElement>> lists(String name) {
        return list(name).stream().map(item -> list(name, item)).toList();
    }

    List<String> texts(String name) {
        return list(name).stream()
                .map(item -> primitive(name, item).getAsString())
                .toList();
    }

    SortedMap<String, String> asMap() {
        SortedMap<String, String> map = new TreeMap<>();
        for (String name : object.keySet()) {
            map.put(name, text(name));
        }
        return map;
    }

    private JsonElement get(String name) {
        if (!object.has(name)) {
            throw new IllegalArgumentException("the field '" + name + "' is missing");
        }
        return object.get(name);
    }

    private List<JsonElement> list(String name) {
        return list(name, get(name));
    }

    private static List<JsonElement> list(String name, JsonElement value) {
        if (value instanceof JsonArray array) {
            return array.asList();
        }
        throw wrong(name, "a list");
    }

    static JsonFields inner(String name, JsonElement value) {
        if (value instanceof JsonObject inner) {
            return new JsonFields(inner);
        }
        throw wrong(name, "an object");
    }

    private static JsonPrimitive primitive(String name, JsonElement value) {
        if (value instanceof JsonPrimitive primitive) {
            return primitive;
        }
        throw wrong(name, "a text");
    }

    static double real(String name, JsonElement value) {
        return value.isJsonNull() ? Double.NaN : number(name, value);
    }

    static double number(String name, JsonElement value) {
        if (value instanceof JsonPrimitive primitive && primitive.isNumber()) {
            return primitive.getAsDouble();
        }
        throw wrong(name, "a number");
    }

    private static IllegalArgumentException wrong(String name, String kind) {
        return new IllegalArgumentException("the field '" + name + "' should hold " + kind);
    }
}
