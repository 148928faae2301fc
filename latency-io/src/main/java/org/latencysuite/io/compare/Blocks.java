package org.latencysuite.io.compare;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.Formats;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.Curve;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** Makes the launches of one {@link Versus}, marks each with its side and block, and keeps them. */
final class Blocks implements Closeable {
    private final SequencedMap<String, Callable<List<Result>>> sides;
    private final Criteria criteria;
    private final Path file;
    private final Optional<ResultSink.Output> output;
    private final Random random;
    private final String id = UUID.randomUUID().toString();
    private final Map<String, String> failed = new LinkedHashMap<>();
    private final List<Curve> curves = new ArrayList<>();
    private int block;

    Blocks(SequencedMap<String, Callable<List<Result>>> sides, Criteria criteria, Optional<Path> file, Random random)
            throws IOException {
        this.sides = sides;
        this.criteria = criteria;
        this.file = file.orElse(Path.of("versus"));
        this.random = random;
        this.output = file.isEmpty() ? Optional.empty() : Optional.of(open(file.get()));
    }

    /** Launches these sides and the baseline once each, and returns all sides as they then stand. */
    List<Side> launch(Set<String> candidates, Versus.Listener listener) throws IOException, InterruptedException {
        block++;
        List<String> names = new ArrayList<>(sides.keySet());
        names.removeAll(failed.keySet());
        String baseline = names.getFirst();
        names.removeIf(name -> !name.equals(baseline) && !candidates.contains(name));
        List<String> order = new ArrayList<>(names);
        Collections.shuffle(order, random);
        Map<String, List<Result>> results = new HashMap<>();
        for (String name : order) {
            results.put(name, launch(name, listener));
        }
        // Stored in the sides' own order, so that the baseline comes first.
        for (String name : names) {
            for (Result result : results.getOrDefault(name, List.of())) {
                keep(marked(result, name));
            }
        }
        if (results.values().stream().allMatch(List::isEmpty)) {
            // The failures are stored with a launch, so those that were done have to make one more.
            return launch(sides.keySet(), listener);
        }
        return Side.storedIn(curves);
    }

    @Override
    public void close() throws IOException {
        if (output.isPresent()) {
            output.get().close();
        }
    }

    private List<Result> launch(String name, Versus.Listener listener) throws InterruptedException {
        String cause;
        try {
            List<Result> results = Objects.requireNonNull(sides.get(name)).call();
            Optional<Outcome> unfinished = results.stream()
                    .map(Result::outcome)
                    .filter(outcome -> outcome.status() != Outcome.Status.ENDED)
                    .findFirst();
            if (!results.isEmpty() && unfinished.isEmpty()) {
                return results;
            }
            cause = unfinished.map(Outcome::reason).orElse("It measured nothing.");
        } catch (InterruptedException e) {
            throw e;
        } catch (Exception e) {
            cause = Objects.requireNonNullElse(e.getMessage(), e.toString());
        }
        failed.put(name, cause);
        if (sides.size() - failed.size() < 2) {
            throw new BenchmarkException(
                    "The side " + name + " failed, which leaves nothing to compare: " + cause, false, null);
        }
        listener.sideFailed(name, cause);
        return List.of();
    }

    private Result marked(Result result, String side) {
        Description plain = result.description();
        SortedMap<String, String> conditions = new TreeMap<>(plain.conditions());
        Facts.VERSUS.put(conditions, id);
        Facts.SIDE.put(conditions, side);
        Facts.BLOCK.put(conditions, block);
        Facts.THRESHOLD.put(conditions, criteria.thresholdPercent());
        Facts.USES_CONTROL.put(conditions, criteria.usesControl());
        if (!failed.isEmpty()) {
            Facts.FAILED_SIDES.put(conditions, ResultWriter.facts(failed));
        }
        return new Result(
                new Description(
                        plain.run(),
                        plain.subject(),
                        plain.participants(),
                        plain.settings(),
                        conditions,
                        plain.zeroBytes(),
                        plain.notes(),
                        plain.warnings()),
                result.rows(),
                result.outcome());
    }

    private void keep(Result result) throws IOException {
        curves.add(Curve.of(result, file));
        if (output.isPresent()) {
            output.get().begin(result.description());
            for (Row row : result.rows()) {
                output.get().row(row);
            }
            output.get().end(result.outcome());
        }
    }

    private static ResultSink.Output open(Path file) throws IOException {
        if (!file.toString().endsWith(".jsonl")) {
            throw new IllegalArgumentException(
                    "Sides and their blocks are stored as jsonl. Name a .jsonl file, not " + file + ".");
        }
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            throw new IOException(
                    file + " holds something already, which would count in its verdict. Name a new file.");
        }
        return Sinks.appendTo(file, Formats.jsonl());
    }
}
