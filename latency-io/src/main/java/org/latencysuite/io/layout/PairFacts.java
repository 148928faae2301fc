package org.latencysuite.io.layout;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.codec.PairHead;
import org.latencysuite.internal.facts.Facts;

/**
 * The facts of one pair of a large survey, as an immutable view of what it shares with the others. A copy for each of
 * half a million pairs would take gigabytes. Looking a fact up is quick, and listing them all isn't.
 */
@SuppressWarnings("JdkObsolete") // A curve's facts are a SortedMap.
public final class PairFacts extends AbstractMap<String, String> implements SortedMap<String, String> {
    private static final String TOOL = "latency";

    private final Map<String, String> shared;
    private final PairHead head;

    /** {@code shared} is what {@link #of} gave for the head's shared part. */
    public PairFacts(Map<String, String> shared, PairHead head) {
        this.shared = shared;
        this.head = head;
    }

    /** Returns the facts that all pairs with this shared part have. */
    public static Map<String, String> of(PairHead.Shared shared) {
        return new HashMap<>(shared.description().facts());
    }

    /** Returns the objects that it has in common with other pairs. Only its numbers are its own. */
    public List<Object> sharedParts() {
        return List.of(shared, head.first(), head.second());
    }

    @Override
    public @Nullable String get(Object name) {
        String value = name instanceof String text ? find(text) : "";
        return value.isEmpty() ? null : value;
    }

    @Override
    public String getOrDefault(Object name, String otherwise) {
        String value = get(name);
        return value == null ? otherwise : value;
    }

    @Override
    public boolean containsKey(Object name) {
        return get(name) != null;
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        return all().entrySet();
    }

    @Override
    public @Nullable Comparator<? super String> comparator() {
        return null;
    }

    @Override
    public SortedMap<String, String> subMap(String from, String to) {
        return all().subMap(from, to);
    }

    @Override
    public SortedMap<String, String> headMap(String to) {
        return all().headMap(to);
    }

    @Override
    public SortedMap<String, String> tailMap(String from) {
        return all().tailMap(from);
    }

    @Override
    public String firstKey() {
        return all().firstKey();
    }

    @Override
    public String lastKey() {
        return all().lastKey();
    }

    private String find(String name) {
        return switch (name) {
            case "tool" -> TOOL;
            case "benchmark" -> Integer.toString(head.benchmark());
            case "started" -> head.started().toString();
            case "first_rank" -> Integer.toString(head.first().rank());
            case "first_host" -> head.first().host();
            case "first_cpus" -> head.first().cpus();
            case "second_rank" -> Integer.toString(head.second().rank());
            case "second_host" -> head.second().host();
            case "second_cpus" -> head.second().cpus();
            case "hosts" -> head.first().host().equals(head.second().host()) ? "one" : "two";
            default -> {
                String value = shared.get(name);
                yield value == null ? readingOrDetail(name) : value;
            }
        };
    }

    private String readingOrDetail(String name) {
        int reading = head.shared().readings().indexOf(name);
        if (reading >= 0) {
            return head.readings().get(reading);
        }
        if (!name.startsWith(Facts.OF_SECOND)) {
            return head.first().details().getOrDefault(name, "");
        }
        String detail = name.substring(Facts.OF_SECOND.length());
        String ofSecond = head.second().details().getOrDefault(detail, "");
        return ofSecond.equals(head.first().details().get(detail)) ? "" : ofSecond;
    }

    private SortedMap<String, String> all() {
        SortedMap<String, String> all =
                new TreeMap<>(head.description(Optional.empty()).facts());
        Facts.TOOL.put(all, TOOL);
        Facts.HOSTS.put(all, find(Facts.HOSTS.name()));
        all.values().removeIf(String::isEmpty);
        return Collections.unmodifiableSortedMap(all);
    }
}
