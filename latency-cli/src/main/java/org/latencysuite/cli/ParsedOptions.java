package org.latencysuite.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies a command's fields from the launcher, which has parsed the options, to its ranks. The JVM can't cache
 * picocli's classes, so parsing again would be a fifth of a short launch. Gson's own reflection would load them too,
 * for their annotations.
 *
 * <p>A field that the ranks are not to get is {@code final} or {@code transient}.
 */
final class ParsedOptions {
    private static final Gson GSON = new Gson();
    private static final int NOT_COPIED = Modifier.STATIC | Modifier.FINAL | Modifier.TRANSIENT;

    private ParsedOptions() {}

    static String of(Object command) {
        try {
            return read(command).toString();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Fills a command that is as its constructor left it. */
    static void restore(String text, Object command) throws IllegalAccessException {
        write(JsonParser.parseString(text).getAsJsonObject(), command);
    }

    private static JsonObject read(Object options) throws IllegalAccessException {
        JsonObject values = new JsonObject();
        for (Field field : fieldsOf(options)) {
            Object value = field.get(options);
            if (value instanceof Path path) {
                values.add(field.getName(), new JsonPrimitive(path.toString()));
            } else if (value != null) {
                values.add(field.getName(), isGroup(field) ? read(value) : GSON.toJsonTree(value));
            }
        }
        return values;
    }

    private static void write(JsonObject values, Object options) throws IllegalAccessException {
        for (Field field : fieldsOf(options)) {
            JsonElement value = values.get(field.getName());
            if (value != null && isGroup(field)) {
                write(value.getAsJsonObject(), field.get(options));
            } else if (value != null) {
                field.set(
                        options,
                        field.getType() == Path.class
                                ? Path.of(value.getAsString())
                                : GSON.fromJson(value, field.getGenericType()));
            }
        }
    }

    private static boolean isGroup(Field field) {
        return field.getType().getPackageName().equals(ParsedOptions.class.getPackageName());
    }

    private static List<Field> fieldsOf(Object options) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = options.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & NOT_COPIED) == 0) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
