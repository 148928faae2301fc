package org.latencysuite.io.tune;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A setting to try, with its values. At most one of them is taken.
 *
 * @param variable the environment variable that sets it
 * @param values those to try beside the present one
 * @param along other variables that have to be set for it to have an effect
 * @param costsMemory whether a value makes MPI's buffers larger
 */
public record Knob(String variable, List<String> values, Map<String, String> along, boolean costsMemory) {
    /** Checks the name, and copies the collections. */
    public Knob {
        if (!Stream.concat(Stream.of(variable), along.keySet().stream()).allMatch(name -> name.matches("[A-Za-z_]\\w*"))
                || values.isEmpty()) {
            throw new IllegalArgumentException(
                    "A setting is a variable's name and its values, as in OMPI_MCA_btl_vader_eager_limit=8192,32768, not '"
                            + variable + "'.");
        }
        values = List.copyOf(values);
        along = Map.copyOf(along);
    }

    /** Returns one that needs no other variable. */
    public static Knob of(String variable, String... values) {
        return new Knob(variable, List.of(values), Map.of(), false);
    }

    /**
     * Reads {@code NAME=A,B}. Values that have commas of their own are separated by bars instead: {@code NAME=A,B|C}.
     */
    public static Knob parse(String text) {
        String[] parts = text.split("=", 2);
        return of(
                parts[0].strip(),
                parts.length < 2
                        ? new String[0]
                        : Stream.of(parts[1].split(parts[1].contains("|") ? "\\|" : ",", -1))
                                .map(String::strip)
                                .filter(value -> !value.isEmpty())
                                .distinct()
                                .toArray(String[]::new));
    }

    SortedMap<String, String> setTo(String value) {
        SortedMap<String, String> variables = new TreeMap<>(along);
        variables.put(variable, value);
        return variables;
    }
}
