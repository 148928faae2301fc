package org.latencysuite;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads the C suite's hints, and checks those that go on to MPI. */
final class Hints {
    static final String SEGMENTS = "lat_info_numseg";
    static final String VERIFY = "lat_info_testresult";
    static final String OVERLAP = "lat_info_overlap";

    private Hints() {}

    static int number(String key, String value) {
        try {
            return Integer.parseInt(value.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("The hint " + key + " takes a whole number, not '" + value + "'.", e);
        }
    }

    static boolean flag(String key, String value) {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default ->
                throw new IllegalArgumentException(
                        "The hint " + key + " takes 0, 1, true or false, not '" + value + "'.");
        };
    }

    static Map<String, String> forMpi(Map<String, String> earlier, String key, String value) {
        // MPI ignores keys that it doesn't know, so a slip in one of ours would silently switch it off.
        if (key.toLowerCase(Locale.ROOT).matches("lat[-_.]?info.*")) {
            throw new IllegalArgumentException("Unknown hint '" + key + "'. The known ones are: "
                    + String.join(", ", SEGMENTS, VERIFY, OVERLAP) + ".");
        }
        if (key.isEmpty() || value.isEmpty()) {
            throw new IllegalArgumentException("A hint needs a key and a value: '" + key + "=" + value + "'.");
        }
        Map<String, String> hints = new TreeMap<>(earlier);
        hints.put(key, value);
        return Collections.unmodifiableMap(hints);
    }
}
