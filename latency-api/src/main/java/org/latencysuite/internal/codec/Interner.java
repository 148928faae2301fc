package org.latencysuite.internal.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets equal immutable values share one object. */
final class Interner {
    private final Map<Object, Object> known = new HashMap<>();

    @SuppressWarnings("unchecked") // Each value is equal to its key.
    <T> T intern(T value) {
        return (T) known.computeIfAbsent(value, _ -> value);
    }

    <T> List<T> internEach(List<T> values) {
        List<T> interned = new ArrayList<>(values.size());
        for (T value : values) {
            interned.add(intern(value));
        }
        return List.copyOf(interned);
    }
}
