package org.latencysuite.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.latencysuite.BenchmarkException;
import org.latencysuite.Progress;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * One benchmark, or several variants side by side, on one of the two ranks: from comparing settings to the last row.
 * The first variant's rows go to the sinks as they come, and the others' at the end.
 */
final class Measurement {
    private static final String ADVICE = "The partner has died, the primitive deadlocks, or a single round takes longer"
            + " than the time-out, which --timeout or Benchmark.timeout raises.";

    private final OpenLink link;
    private final List<Settings> variants;
    private final Outputs outputs;
    private final Watchdog watchdog;
    private final Agreement both;
    /** What to free, last opened first. Some frees are collective, so this is skipped when the link is broken. */
    private final Deque<Runnable> frees = new ArrayDeque<>();

    private final List<Progress> listeners = new ArrayList<>();
    private String subject;

    private Measurement(OpenLink link, List<Settings> variants, Outputs outputs, Watchdog watchdog) {
        this.link = link;
        this.variants = variants;
        this.outputs = outputs;
        this.watchdog = watchdog;
        this.both = new Agreement(link);
        this.subject = variants.getFirst().subject();
    }

    /**
     * Measures every size.
     *
     * @throws Agreement.Failure on both ranks, with the link intact
     * @throws BenchmarkException on this rank alone, with the link broken
     */
    static List<Result> run(
            OpenLink link, List<Settings> group, Turn turn, Outputs outputs, List<Settings> toOpenSinksFor) {
        List<Settings> variants = new ArrayList<>();
        for (Settings settings : group) {
            variants.add(settings.copy());
            if (group.size() > 1) {
                variants.getLast().company = "interleaved";
                variants.getLast().takeEffortOf(group.getFirst());
            }
        }
        String activity = "setting up " + group.getFirst().subject();
        try (Watchdog watchdog = new Watchdog(link.mpi(), group.getFirst(), link.first(), activity, ADVICE)) {
            return new Measurement(link, variants, outputs, watchdog).runAndFree(turn, toOpenSinksFor);
        }
    }

    private List<Result> runAndFree(Turn turn, List<Settings> toOpenSinksFor) {
        try {
            report(() -> outputs.open(toOpenSinksFor));
            report(() -> ServiceLoader.load(Progress.class).forEach(listeners::add));
            return measure(open(turn));
        } catch (Agreement.Failure e) {
            boolean unsupported = e.status() == Outcome.Status.UNSUPPORTED;
            String message = (unsupported
                            ? subject + " is unsupported" + (variants.size() > 1 ? ", so no variant was measured" : "")
                            : "Failed while " + watchdog.activity())
                    + ": " + e.getMessage();
            outputs.fail(new Outcome(e.status(), message));
            try {
                free();
            } catch (RuntimeException inFreeing) {
                link.breakOff();
                e.addSuppressed(inFreeing);
                throw new BenchmarkException(message, false, e);
            }
            throw new Agreement.Failure(e.status(), message, e.getCause());
        } catch (RuntimeException | Error e) {
            link.breakOff();
            String message =
                    "Failed while " + watchdog.activity() + ": on " + link.who() + ", " + Agreement.describe(e);
            outputs.fail(new Outcome(Outcome.Status.FAILED, message));
            throw new BenchmarkException(message, false, e);
        }
    }

    private List<Variant> open(Turn turn) {
        List<Plan> plans = new ArrayList<>();
        List<Provenance> provenances = new ArrayList<>();
        for (Settings settings : variants) {
            settingUp(settings);
            Turn own = turn.plus(plans.size());
            Plan plan = both.get(() -> Plan.of(settings, link.mpi(), frees::push));
            both.compare(plan.comparable(settings, own, link.mpi().binding()));
            if (settings.tail) {
                link.timeFirstExchange();
            }
            plans.add(plan);
            provenances.add(new Provenance(link, settings, plan, own));
        }
        Storage.Shared shared = new Storage.Shared(link.mpi(), variants, plans);
        frees.push(shared::close);
        // Both look before either allocates.
        int ranks = Math.max(
                variants.getFirst().ranksOnAHost, provenances.getFirst().sameHost() ? 2 : 1);
        both.expect(Buffers.shortage(shared.bytesNeeded(), ranks));
        JvmActivity jvm = new JvmActivity();
        frees.push(jvm::close);
        long clockNanos = link.peer().most(Clock.cost());
        Sampler sampler = new Sampler(link.peer(), jvm, Clock.NANOS, (double) clockNanos, variants.getFirst());
        Rig rig = new Rig(link, both, jvm, sampler, watchdog::beat);

        List<Variant> opened = new ArrayList<>();
        for (Settings settings : variants) {
            settingUp(settings);
            Plan plan = plans.get(opened.size());
            Provenance provenance = provenances.get(opened.size());
            try {
                both.refusable(() -> plan.requireSense(settings));
                opened.add(
                        new Variant(settings, plan, provenance, Meter.open(rig, settings, plan, shared, frees::push)));
            } catch (Agreement.Failure e) {
                if (e.status() == Outcome.Status.UNSUPPORTED) {
                    report(() ->
                            outputs.begin(settings.sinks, provenance.describe(Optional.empty(), List.of(), Map.of())));
                }
                throw e;
            }
        }
        return opened;
    }

    private List<Result> measure(List<Variant> all) {
        Variant leader = all.getFirst();
        List<Description> descriptions = getReady(all);
        report(() -> outputs.begin(leader.settings.sinks, descriptions.getFirst()));

        Map<Long, List<Variant>> bySize = new LinkedHashMap<>();
        for (Variant variant : all) {
            for (long count : variant.plan.counts()) {
                bySize.computeIfAbsent(variant.plan.sent().bytes(count), _ -> new ArrayList<>())
                        .add(variant);
            }
        }
        for (Map.Entry<Long, List<Variant>> size : bySize.entrySet()) {
            for (Progress listener : listeners) {
                listener.measuring(descriptions.getFirst(), leader.rows.size() + 1);
            }
            List<Row> rows = measure(size.getValue(), size.getKey());
            for (int i = 0; i < rows.size(); i++) {
                size.getValue().get(i).rows.add(rows.get(i));
            }
            if (size.getValue().contains(leader)) {
                report(() -> outputs.row(rows.getFirst()));
            }
        }

        List<Result> results = new ArrayList<>();
        for (Variant variant : all) {
            results.add(new Result(descriptions.get(results.size()), variant.rows, refine(variant)));
        }
        Optional<String> change = speedChange(leader, descriptions.getFirst());
        doing("ending " + subject);
        free();
        report(() -> end(results, change));
        return results;
    }

    /** Verifies and warms each variant, and measures their empty messages side by side. */
    private List<Description> getReady(List<Variant> all) {
        List<List<String>> warnings = new ArrayList<>();
        List<Variant> withEmpty = new ArrayList<>();
        for (Variant variant : all) {
            // A broken transfer must not get as far as a number, not even that of the empty message.
            long count = variant.plan.counts().getFirst();
            measuring(List.of(variant), variant.plan.sent().bytes(count));
            variant.meter.verify(count);
            doing("warming up " + subject);
            warnings.add(variant.meter.warmUp());
            // MPI may skip an empty operation on a passive target, so its time is no latency.
            TransferPrimitive primitive = variant.settings.primitive;
            if (primitive.pattern() != Pattern.ONE_WAY && !primitive.singleElement()) {
                withEmpty.add(variant);
            }
        }
        Iterator<Row> empty = (withEmpty.isEmpty() ? List.<Row>of() : measure(withEmpty, 0)).iterator();
        Map<String, String> clock =
                Map.of("clock_cost_ns", Long.toString(link.peer().decide(Clock.cost())));
        List<Description> descriptions = new ArrayList<>();
        for (Variant variant : all) {
            Optional<Timing> zeroBytes =
                    withEmpty.contains(variant) ? Optional.of(empty.next().time()) : Optional.empty();
            descriptions.add(variant.provenance.describe(zeroBytes, warnings.get(descriptions.size()), clock));
        }
        return descriptions;
    }

    private List<Row> measure(List<Variant> together, long bytes) {
        measuring(together, bytes);
        List<Meter> meters = new ArrayList<>();
        for (Variant variant : together) {
            meters.add(variant.meter);
        }
        return Meter.measure(meters, bytes);
    }

    private List<Piece> refine(Variant variant) {
        if (!variant.settings.refine) {
            return List.of();
        }
        long element = variant.plan.sent().shape().size();
        return Refiner.pieces(
                variant.plan.counts(),
                count -> measure(List.of(variant), count * element)
                        .getFirst()
                        .time()
                        .median(),
                element,
                variant.settings.primitive.pattern());
    }

    /** Variants and pairs are compared at each size, where a change hits them alike. */
    private Optional<String> speedChange(Variant variant, Description description) {
        return description
                .zeroBytes()
                .filter(_ -> variant.rows.size() > 1 && variant.settings.company.isEmpty())
                .flatMap(atStart -> SpeedChange.since(
                        atStart, () -> measure(List.of(variant), 0).getFirst().time()));
    }

    private void end(List<Result> results, Optional<String> speedChange) throws IOException {
        for (int i = 0; i < results.size(); i++) {
            List<String> findings = new ArrayList<>(speedChange.stream().toList());
            results.get(i).pieces().forEach(piece -> findings.add(piece.inWords()));
            if (variants.get(i).refine && results.get(i).pieces().isEmpty()) {
                findings.add("Nothing was refined: that takes two sizes or more, to search between.");
            }
            // Each sink gets the verdict once, with the last variant that it takes.
            List<ResultSink> later = variants.stream()
                    .skip(i + 1L)
                    .flatMap(settings -> settings.sinks.stream())
                    .toList();
            if (results.size() > 1 && !later.containsAll(variants.get(i).sinks)) {
                findings.addAll(verdict(results));
            }
            Outcome outcome = new Outcome(Outcome.Status.ENDED, "", findings);
            if (i == 0) {
                outputs.end(outcome);
            } else {
                outputs.write(variants.get(i).sinks, results.get(i), outcome);
            }
            for (Progress listener : listeners) {
                listener.finished(results.get(i));
            }
        }
    }

    private static List<String> verdict(List<Result> results) {
        List<String> sentences = new ArrayList<>();
        Ranking.of(results).forEach(ranking -> sentences.addAll(ranking.inWords()));
        if (results.stream()
                        .map(result -> result.description().subject().pattern())
                        .distinct()
                        .count()
                > 1) {
            sentences.add("The times of different patterns mean different things, so they are not ranked together.");
        }
        for (Result result : results) {
            Set<Long> ofOthers = results.stream()
                    .filter(other -> !other.description().equals(result.description()))
                    .flatMap(other -> other.rows().stream())
                    .map(Row::bytes)
                    .collect(Collectors.toSet());
            if (result.rows().stream().noneMatch(row -> ofOthers.contains(row.bytes()))) {
                Description.Subject alone = result.description().subject();
                sentences.add(alone.primitive() + " of " + alone.datatype()
                        + " shares no size with another variant, and is not ranked.");
            }
        }
        return sentences;
    }

    private void doing(String activity) {
        watchdog.doing(activity);
        for (Progress listener : listeners) {
            listener.doing(activity);
        }
    }

    private void settingUp(Settings settings) {
        subject = settings.subject();
        doing("setting up " + subject);
    }

    private void measuring(List<Variant> together, long bytes) {
        StringJoiner subjects = new StringJoiner(" beside ");
        for (Variant variant : together) {
            subjects.add(variant.settings.subject());
        }
        subject = subjects.toString();
        doing("measuring " + subject + " at " + bytes + " bytes");
    }

    /** Runs a step on the reporting rank, and fails on both if it does. */
    private void report(Agreement.Step step) {
        both.run(link.first() ? step : () -> {});
    }

    private void free() {
        while (!frees.isEmpty()) {
            frees.pop().run();
        }
    }

    private static final class Variant {
        final Settings settings;
        final Plan plan;
        final Provenance provenance;
        final Meter meter;
        final List<Row> rows = new ArrayList<>();

        Variant(Settings settings, Plan plan, Provenance provenance, Meter meter) {
            this.settings = settings;
            this.plan = plan;
            this.provenance = provenance;
            this.meter = meter;
        }
    }
}
