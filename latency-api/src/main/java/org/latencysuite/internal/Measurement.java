package org.latencysuite.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.latencysuite.BenchmarkException;
import org.latencysuite.spi.Channel;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import java.util.Deque;
import org.latencysuite.result.Description;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import java.util.Map;
import org.latencysuite.mpi.Mpi;
import java.util.Optional;
import org.latencysuite.result.Outcome;
import org.latencysuite.Progress;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import java.util.ServiceLoader;
import org.latencysuite.spi.Transfer;

/** One benchmark, on one of its two ranks: from comparing settings to the last row. */
final class Measurement {
    private static final Logger LOG = LoggerFactory.getLogger(Measurement.class);
    private static final String ADVICE = "The partner has died, the primitive deadlocks, or a single round takes longer"
            + " than the time-out, which --timeout or Benchmark.timeout raises.";

    private final OpenLink link;
    private final Settings settings;
    private final Outputs outputs;
    private final Watchdog watchdog;
    private final Agreement both;
    /** What to free, last opened first. Some frees are collective, so this is skipped when the link is broken. */
    private final Deque<Runnable> frees = new ArrayDeque<>();

    /** Which benchmark of which run this is. */
    record Turn(String run, int benchmark, int benchmarks) {}

    private Measurement(OpenLink link, Settings settings, Outputs outputs, Watchdog watchdog) {
        this.link = link;
        this.settings = settings;
        this.outputs = outputs;
        this.watchdog = watchdog;
        this.both = new Agreement(link);
    }

    /**
     * Measures every size.
     *
     * @throws Agreement.Failure on both ranks, with the link intact
     * @throws BenchmarkException on this rank alone, with the link broken
     */
    static Result run(OpenLink link, Settings settings, Turn turn, Outputs outputs, List<Settings> toCome) {
        String activity = "setting up " + settings.subject();
        try (Watchdog watchdog = new Watchdog(link.mpi(), settings, link.first(), activity, ADVICE)) {
            return new Measurement(link, settings, outputs, watchdog).runAndFree(turn, toCome);
        }
    }

    private Result runAndFree(Turn turn, List<Settings> toCome) {
        try {
            return measure(turn, toCome);
        } catch (Agreement.Failure e) {
            boolean unsupported = e.status() == Outcome.Status.UNSUPPORTED;
            String message = (unsupported ? "Unsupported: " + settings.subject() : "Failed while " + watchdog.activity())
                    + ": " + e.getMessage();
            outputs.fail(new Outcome(e.status(), message));
            free();
            throw new Agreement.Failure(e.status(), message, e.getCause());
        } catch (RuntimeException | Error e) {
            link.breakOff();
            String message = "Failed while " + watchdog.activity() + ": on rank " + link.namedRank() + ", "
                    + Agreement.describe(e);
            outputs.fail(new Outcome(Outcome.Status.FAILED, message));
            throw new BenchmarkException(message, false, e);
        }
    }

    private Result measure(Turn turn, List<Settings> toCome) {
        Mpi mpi = link.mpi();
        Plan plan = both.get(() -> {
            Datatype datatype = settings.datatype.create(mpi);
            frees.push(datatype::close);
            return Plan.of(settings, mpi, datatype);
        });
        both.compare(comparable(turn, plan));
        report(() -> outputs.open(toCome));
        Provenance provenance = new Provenance(link, settings, plan, turn);

        Meter meter;
        try {
            meter = open(plan, provenance.sameHost());
        } catch (Agreement.Failure e) {
            if (e.status() == Outcome.Status.UNSUPPORTED) {
                report(() -> outputs.begin(settings.sinks, provenance.describe(Optional.empty(), List.of())));
            }
            throw e;
        }

        // A broken transfer must not get as far as a number, not even that of the empty message.
        measuring(plan, plan.counts().getFirst());
        meter.verify(plan.counts().getFirst());
        watchdog.doing("warming up " + settings.subject());
        List<String> warnings = meter.warmUp();
        measuring(plan, 0);
        Description description = provenance.describe(Optional.of(meter.measure(0).time()), warnings);
        report(() -> outputs.begin(settings.sinks, description));

        List<Progress> listeners = new ArrayList<>();
        report(() -> ServiceLoader.load(Progress.class).forEach(listeners::add));
        List<Row> rows = new ArrayList<>();
        for (long count : plan.counts()) {
            measuring(plan, count);
            for (Progress listener : listeners) {
                listener.measuring(description, rows.size() + 1);
            }
            Row row = meter.measure(count);
            LOG.debug("{}: {}", settings.subject(), row);
            rows.add(row);
            report(() -> outputs.row(row));
        }

        watchdog.doing("ending " + settings.subject());
        free();
        report(() -> outputs.end(Outcome.ENDED));
        Result result = new Result(description, rows);
        for (Progress listener : listeners) {
            listener.finished(result);
        }
        return result;
    }

    private Meter open(Plan plan, boolean sameHost) {
        // Both look before either allocates.
        both.expect(Buffers.shortage(plan.bufferBytes(), sameHost));
        Runs runs = both.get(() -> Runs.of(link, plan.layout()));
        Buffers buffers = new Buffers(link.mpi(), settings);
        frees.push(buffers::close);
        both.run(() -> buffers.allocate(plan.bufferBytes()));
        Comm comm = both.collectively(() -> link.data().dup(settings.hints));
        frees.push(comm::close);
        Channel channel = new OpenChannel(link, comm, buffers, settings.hints);
        Transfer transfer = both.collectively(() -> settings.primitive.open(channel));
        frees.push(transfer::close);
        both.run(() -> buffers.takeOver(transfer));
        JvmActivity jvm = new JvmActivity();
        frees.push(jvm::close);
        return new Meter(link, settings, plan, runs, buffers, transfer, jvm, watchdog);
    }

    private Map<String, String> comparable(Turn turn, Plan plan) {
        Map<String, String> all = settings.stated();
        all.put("binding", link.mpi().binding());
        all.put("benchmark", turn.benchmark() + " of " + turn.benchmarks());
        all.put("primitive", settings.primitive.label());
        all.put("pattern", settings.primitive.pattern().label());
        all.put("datatype", settings.datatype.label());
        all.put("layout", plan.layout().toString());
        List<Long> counts = plan.counts();
        all.put("sizes", counts.size() <= 8 ? counts.toString() : counts.size() + " with checksum " + counts.hashCode());
        return all;
    }

    private void measuring(Plan plan, long count) {
        watchdog.doing("measuring " + settings.subject() + " at " + plan.layout().bytes(count) + " bytes");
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
}
