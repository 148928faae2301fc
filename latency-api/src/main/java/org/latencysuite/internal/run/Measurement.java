package org.latencysuite.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.probe.ControlProbe;
import org.latencysuite.internal.probe.Probe;
import org.latencysuite.internal.sampling.Clock;
import org.latencysuite.internal.sampling.Core;
import org.latencysuite.internal.sampling.JvmActivity;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.Sampler;
import org.latencysuite.internal.sampling.StateKeeper;
import org.latencysuite.internal.sampling.ThreadCore;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Watchdog;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;

/** One group's part of a stage, on one of its ranks: from comparing settings to the last row. */
final class Measurement implements Sweep.Steps {
    private static final String ADVICE = "The partner has died, the primitive deadlocks, or a single round takes longer"
            + " than the time-out, which --timeout or Benchmark.timeout raises.";

    private final Stage stage;
    private final Crew crew;
    private final Agreement all;
    private final Venue venue;
    private final Reporter reporter;
    private final Stall stall;
    private final Watchdog watchdog;

    /** What to free, last opened first. Some frees are collective, so this is skipped when the link is broken. */
    private final Deque<Runnable> frees = new ArrayDeque<>();

    private final List<Table> tables = new ArrayList<>();
    private final Map<Variant, Table> open = new LinkedHashMap<>();

    /** Set once the variants have passed their first verification, and so may have results. */
    private volatile @Nullable Sweep sweep;

    private volatile Supplier<Optional<Control>> state = Optional::empty;
    private @Nullable Description inProgress;

    private Measurement(Stage stage, Crew crew, Venue venue, Reporter reporter) {
        this.stage = stage;
        this.crew = crew;
        this.all = crew.agreement();
        this.venue = venue;
        this.reporter = reporter;
        this.stall = new Stall(stage.first(), crew.mpi(), venue.listener(), this::abort);
        this.watchdog =
                stall.watchdog(crew.first(), "setting up " + stage.first().inWords(), ADVICE);
    }

    /**
     * Measures every size of every variant that is supported, and returns whether all were.
     *
     * @throws RunFailure on all ranks in step, with the link intact; or on this one alone, with the link broken
     */
    static Outcome run(Stage stage, Crew crew, Venue venue, Reporter reporter) {
        Measurement measurement = new Measurement(stage, crew, venue, reporter);
        Thread onSignal =
                new Thread(() -> measurement.stall.saveInTime("Interrupted while " + measurement.watchdog.activity()));
        Runtime.getRuntime().addShutdownHook(onSignal);
        try (Watchdog _ = measurement.watchdog) {
            return measurement.measureAndFree();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(onSignal);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running.
            }
        }
    }

    @Override
    public void at(List<Variant> variants, long bytes, int index) {
        // It is called for every visit, so the words are made only if they are needed.
        watchdog.doing(() -> "measuring " + inWords(variants) + " at " + bytes + " bytes");
        if (index > 0 && crew.first()) {
            venue.listener().doing(watchdog.activity());
        }
        if (index > 0 && inProgress != null) {
            venue.listener().measuring(inProgress, index);
        }
    }

    @Override
    public void among(long fewestBytes, long mostBytes) {
        doing("measuring " + inWords(List.copyOf(open.keySet())) + " at " + fewestBytes
                + (fewestBytes == mostBytes ? "" : " to " + mostBytes) + " bytes");
    }

    @Override
    public void report() {
        doing("writing the results of " + stage.first().inWords());
        Runnable write = () -> all.run(() -> reporter.add(news(Outcome.ENDED), watchdog));
        // Among many pairs, the rank that reports may be busy with its own for any length of time.
        if (venue.reports() || !stage.arrangement().isOfManyPairs()) {
            write.run();
        } else {
            watchdog.whilePaused(write);
        }
        doing("measuring " + inWords(List.copyOf(open.keySet())));
    }

    private Outcome measureAndFree() {
        try {
            measure();
            doing("ending " + stage.first().inWords());
            free();
        } catch (RunFailure e) {
            throw failTogether(e);
        } catch (RuntimeException | Error e) {
            throw failAlone("on " + all.who() + ", " + RunFailure.describe(e), e);
        }
        watchdog.whilePaused(() -> reporter.addLast(news(Outcome.ENDED)));
        String reasons = tables.stream()
                .flatMap(table -> table.unsupported().stream())
                .map(Outcome::reason)
                .collect(Collectors.joining("\n"));
        return reasons.isEmpty() ? Outcome.ENDED : new Outcome(Outcome.Status.UNSUPPORTED, reasons);
    }

    private void measure() {
        List<Plan> plans = new ArrayList<>();
        Planner planner = new Planner(crew, frees::push);
        for (Specification variant : stage.variants()) {
            doing("setting up " + variant.inWords());
            plans.add(planner.agreedPlan(variant));
        }
        Provenance provenance = new Provenance(crew, venue, stage);
        JvmActivity jvm = owned(new JvmActivity(), JvmActivity::close);
        Rig rig = new Rig(
                crew.inStep(),
                Clock.NANOS,
                crew.inStep().max(Clock.cost()),
                jvm,
                stage.sharesCores() ? Core.SHARED : owned(new ThreadCore(), ThreadCore::close),
                watchdog::beat);
        openVariants(plans, provenance, rig);
        if (open.isEmpty()) {
            return;
        }
        ControlProbe control = owned(
                new ControlProbe(crew.group(), jvm, provenance.oneHost() && !stage.sharesCores()), ControlProbe::close);
        control.warmUp();
        open.forEach((variant, table) -> {
            // A broken transfer must not get as far as a number, not even that of the empty message.
            SizeCell first = variant.cell(variant.plan().counts().getFirst());
            doing("measuring " + variant.specification().inWords() + " at " + first.bytes() + " bytes");
            first.verify();
            doing("warming up " + variant.specification().inWords());
            if (!stage.sharesCores()) {
                variant.warmUp(jvm.compiles(), venue.warmCode());
            }
            table.warn(variant.warnings());
        });
        provenance.noteClockCost(crew.group().broadcast(Clock.cost()));
        sample(rig, new StateKeeper(rig, control));
    }

    private void openVariants(List<Plan> plans, Provenance provenance, Rig rig) {
        Function<Plan, OpenPrimitive> opener = stage.first().isCollective()
                ? OpenCollective.opener(crew, rig, plans, provenance.machines(), stage.sharesCores(), frees::push)
                : OpenTransfer.opener(
                        crew,
                        rig,
                        plans,
                        Math.max(stage.crowd().mostOnAHost(), provenance.oneHost() ? 2 : 1),
                        stage.sharesCores(),
                        frees::push);
        RunPosition first =
                stage.position().plus(stage.pairOf(venue.connection().rank()) * plans.size());
        for (Plan plan : plans) {
            String subject = plan.specification().inWords();
            doing("setting up " + subject);
            Table table = new Table(
                    plan, first.plus(tables.size()), provenance, stage.crowd().warnings());
            tables.add(table);
            try {
                open.put(new Variant(crew, rig, plan, opener), table);
            } catch (RunFailure e) {
                if (e.outcome().status() != Outcome.Status.UNSUPPORTED) {
                    throw e;
                }
                table.setUnsupported(unsupported(subject, e));
            }
        }
    }

    private void sample(Rig rig, StateKeeper keeper) {
        state = keeper::state;
        inProgress = venue.reports() ? open.values().iterator().next().draftDescription(Optional.empty()) : null;
        Sweep sizes = new Sweep(rig, new Sampler(rig, stage.effort(), keeper), open, this);
        sweep = sizes;
        sizes.run();
        open.forEach((variant, table) -> {
            for (Probe probe : variant.probes()) {
                if (probe.measuresAfterSweep()) {
                    report();
                    table.conclude(probe.afterSweep(sizes.curveOf(variant)));
                }
            }
        });
        // Variants share their state, so it is said once.
        Table last = List.copyOf(open.values()).getLast();
        keeper.finding(last.rows()).ifPresent(change -> last.conclude(List.of(change)));
    }

    private RunFailure failTogether(RunFailure e) {
        Outcome outcome = e.outcome().status() == Outcome.Status.UNSUPPORTED
                ? unsupported(stage.first().inWords(), e)
                : new Outcome(Outcome.Status.FAILED, "Failed while " + watchdog.activity() + ": " + e.getMessage());
        try {
            free();
        } catch (RuntimeException inFreeing) {
            e.addSuppressed(inFreeing);
            return failAlone(String.valueOf(e.getMessage()), e);
        }
        watchdog.whilePaused(() -> reporter.addLast(saved(outcome)));
        return RunFailure.agreed(outcome, e.getCause());
    }

    private RunFailure failAlone(String problem, Throwable cause) {
        venue.connection().breakOff();
        String message = "Failed while " + watchdog.activity() + ": " + problem;
        abort(message);
        return RunFailure.alone(message, cause);
    }

    private void abort(String reason) {
        reporter.abort(saved(new Outcome(Outcome.Status.FAILED, reason)), reason);
    }

    /** Returns all rows that have enough samples. Before the sweep there are no results at all. */
    private List<Result> saved(Outcome outcome) {
        Sweep begun = sweep;
        if (begun == null) {
            return List.of();
        }
        begun.saveWhatThereIs();
        return news(outcome);
    }

    private List<Result> news(Outcome outcome) {
        List<Result> news = new ArrayList<>();
        for (Table table : tables) {
            news.add(table.news(state.get(), outcome));
        }
        return news;
    }

    private static Outcome unsupported(String subject, RunFailure refusal) {
        return new Outcome(Outcome.Status.UNSUPPORTED, subject + " is unsupported: " + refusal.getMessage());
    }

    private static String inWords(List<Variant> variants) {
        StringJoiner words = new StringJoiner(" beside ");
        for (Variant variant : variants) {
            words.add(variant.specification().inWords());
        }
        return words.toString();
    }

    private void doing(String activity) {
        watchdog.doing(() -> activity);
        if (crew.first()) {
            venue.listener().doing(activity);
        }
    }

    private <T> T owned(T resource, Consumer<T> free) {
        frees.push(() -> free.accept(resource));
        return resource;
    }

    private void free() {
        while (!frees.isEmpty()) {
            frees.pop().run();
        }
    }
}
