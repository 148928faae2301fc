package org.latencysuite.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

/** Carries an outcome, and the result that goes with it, from one rank to another. */
final class Wire {
    private Wire() {}

    record Report(Outcome outcome, Optional<Result> result) {}

    static byte[] of(Outcome outcome) {
        return of(new Report(outcome, Optional.empty()));
    }

    static Outcome outcome(byte[] bytes) {
        return report(bytes).outcome;
    }

    static byte[] of(Report report) {
        Out out = new Out();
        out.text(report.outcome.status().name()).text(report.outcome.reason());
        out.maybe(report.result, result -> {
            out.description(result.description());
            out.all(result.rows(), out::row);
        });
        return out.text.toString().getBytes(UTF_8);
    }

    static Report report(byte[] bytes) {
        In in = new In(List.of(new String(bytes, UTF_8).split("\0", -1)).iterator());
        return new Report(
                new Outcome(Outcome.Status.valueOf(in.text()), in.text()),
                in.maybe(() -> new Result(in.description(), in.all(in::row))));
    }

    /** Words with a NUL after each. Java prints a double so that it reads back exactly. */
    private static final class Out {
        private final StringBuilder text = new StringBuilder();

        Out text(Object word) {
            text.append(word.toString().replace('\0', ' ')).append('\0');
            return this;
        }

        void words(Object... words) {
            Arrays.stream(words).forEach(this::text);
        }

        <T> void all(Collection<T> items, Consumer<T> each) {
            text(items.size());
            items.forEach(each);
        }

        <T> void maybe(Optional<T> item, Consumer<T> each) {
            all(item.stream().toList(), each);
        }

        void description(Description d) {
            Description.Run r = d.run();
            words(r.id(), r.launch(), r.benchmark(), r.benchmarks(), r.sizes(), r.started(), r.text());
            Description.Subject s = d.subject();
            words(s.primitive(), s.pattern().name(), s.datatype(), s.elementBytes(), s.communicator(), s.binding());
            for (Place place : List.of(d.first(), d.second())) {
                words(place.rank(), place.host(), place.cpus());
                map(place.details());
            }
            map(d.settings());
            map(d.conditions());
            maybe(d.zeroBytes(), this::timing);
            all(d.notes(), this::text);
            all(d.warnings(), this::text);
        }

        void row(Row row) {
            words(row.bytes(), row.rounds());
            timing(row.time());
            text(row.megabytesPerSecond());
            maybe(row.overlap(), overlap -> {
                text(overlap.steps());
                timing(overlap.computation());
                timing(overlap.together());
                text(overlap.hiddenPercent());
            });
            maybe(row.tail(), t -> words(t.rounds(), t.p50(), t.p90(), t.p99(), t.p999(), t.worst()));
            text(row.retaken());
            all(row.disturbances(), disturbance -> text(disturbance.name()));
        }

        private void timing(Timing timing) {
            all(Arrays.stream(timing.samples()).boxed().toList(), this::text);
        }

        private void map(Map<String, String> map) {
            all(map.entrySet(), entry -> words(entry.getKey(), entry.getValue()));
        }
    }

    private record In(Iterator<String> words) {
        String text() {
            return words.next();
        }

        <T> List<T> all(Supplier<T> each) {
            List<T> items = new ArrayList<>();
            for (int left = count(); left > 0; left--) {
                items.add(each.get());
            }
            return items;
        }

        <T> Optional<T> maybe(Supplier<T> each) {
            return all(each).stream().findFirst();
        }

        Description description() {
            return new Description(
                    new Description.Run(text(), count(), count(), count(), count(), Instant.parse(text()), text()),
                    new Description.Subject(text(), Pattern.valueOf(text()), text(), whole(), text(), text()),
                    new Place(count(), text(), text(), map()),
                    new Place(count(), text(), text(), map()),
                    map(),
                    map(),
                    maybe(this::timing),
                    all(this::text),
                    all(this::text));
        }

        Row row() {
            return new Row(
                    whole(),
                    count(),
                    timing(),
                    real(),
                    maybe(() -> new Overlap(whole(), timing(), timing(), real())),
                    maybe(() -> new Tail(whole(), real(), real(), real(), real(), real())),
                    count(),
                    all(() -> Disturbance.valueOf(text())));
        }

        private Timing timing() {
            return Timing.of(
                    all(this::real).stream().mapToDouble(Double::doubleValue).toArray());
        }

        private SortedMap<String, String> map() {
            SortedMap<String, String> map = new TreeMap<>();
            all(() -> Map.entry(text(), text())).forEach(entry -> map.put(entry.getKey(), entry.getValue()));
            return map;
        }

        private int count() {
            return Integer.parseInt(text());
        }

        private long whole() {
            return Long.parseLong(text());
        }

        private double real() {
            return Double.parseDouble(text());
        }
    }
}
