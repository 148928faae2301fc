package org.latencysuite.io.workload;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Adds up one rank's messages, and merges sizes of a primitive that lie within a power of two. */
final class MessageTally {
    /** About as many bytes as take the time of an empty message. */
    private static final double BYTES_PER_LATENCY = 2000;

    private record Kind(String primitive, int ranks, int sizeClass) {}

    private final Map<Kind, Long> counts = new LinkedHashMap<>();
    private final Map<Kind, Double> bytes = new HashMap<>();

    void add(String primitive, int ranks, double size, long count) {
        if (count > 0) {
            Kind kind = new Kind(primitive, ranks, SizeClasses.classOf(Math.round(size)));
            counts.merge(kind, count, Long::sum);
            bytes.merge(kind, size * (double) count, Double::sum);
        }
    }

    /** Returns a rough cost, to find the busiest rank by. */
    double weight() {
        return (double) counts.values().stream().mapToLong(Long::longValue).sum()
                + bytes.values().stream().mapToDouble(Double::doubleValue).sum() / BYTES_PER_LATENCY;
    }

    Workload workload(Optional<Duration> wallTime) {
        if (counts.isEmpty()) {
            throw new IllegalArgumentException(
                    "the program sent no messages between ranks, so there is no workload. Run it on two ranks or more.");
        }
        return new Workload(
                counts.entrySet().stream()
                        .map(kind -> new Workload.Line(
                                kind.getKey().primitive,
                                Math.round(bytes.getOrDefault(kind.getKey(), 0.0) / (double) kind.getValue()),
                                kind.getValue(),
                                "",
                                kind.getKey().ranks))
                        .sorted(Comparator.comparing(Workload.Line::primitive).thenComparing(Workload.Line::bytes))
                        .toList(),
                wallTime);
    }
}
