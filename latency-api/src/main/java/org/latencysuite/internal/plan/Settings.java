package org.latencysuite.internal.plan;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;

/** The values that a user has given to settings, which {@link Facts} declares. It is immutable. */
public final class Settings {
    /** Every setting at its usual value. */
    public static final Settings USUAL = new Settings(Map.of());

    /** By name, since a record's own hash code is slow to link. */
    private final Map<String, Object> chosen;

    private Settings(Map<String, Object> chosen) {
        this.chosen = chosen;
    }

    public <T> T get(Fact<T> setting) {
        return chosen(setting).orElse(setting.usual());
    }

    /** Returns a setting's value only if it has been given one. */
    @SuppressWarnings("unchecked") // Only with() puts values.
    public <T> Optional<T> chosen(Fact<T> setting) {
        return Optional.ofNullable((T) chosen.get(setting.name()));
    }

    public <T> Settings with(Fact<T> setting, T value) {
        Map<String, Object> more = new HashMap<>(chosen);
        more.put(setting.name(), value);
        return new Settings(more);
    }

    /** Returns these settings, with one as another has it. */
    public <T> Settings withThatOf(Settings other, Fact<T> setting) {
        return with(setting, other.get(setting));
    }

    /** Returns every setting that results state, by name. */
    public SortedMap<String, String> stated() {
        SortedMap<String, String> stated = new TreeMap<>();
        for (Fact<?> fact : Facts.all()) {
            if (fact.origin() == Fact.Origin.SETTING) {
                state(fact, stated);
            }
        }
        return stated;
    }

    private <T> void state(Fact<T> setting, Map<String, String> stated) {
        setting.put(stated, get(setting));
    }
}
