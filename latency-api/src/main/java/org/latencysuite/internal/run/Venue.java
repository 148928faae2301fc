package org.latencysuite.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.plan.World;
import org.latencysuite.internal.probe.FirstExchange;
import org.latencysuite.internal.team.Connected;
import org.latencysuite.internal.team.Connection;
import org.latencysuite.internal.team.Connections;
import org.latencysuite.internal.team.Crew;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Watchdog;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.CommunicatorFactory;

/**
 * An open link, as a run uses it: it measures stages there.
 *
 * @param label the communicator's name in results
 * @param oneJob whether one launcher is known to have started all ranks
 * @param firstContact the pair's first exchange, if it was made before the link was
 * @param warmCode what this rank has warmed up there
 */
record Venue(
        Connection connection,
        String label,
        boolean oneJob,
        Optional<FirstExchange> firstContact,
        Listener listener,
        WarmCode warmCode) {
    private static final String ADVICE = "Every rank has to run the same benchmarks in the same order.";

    /** Opens a benchmark's communicator. */
    static Venue open(Mpi mpi, Specification benchmark, Listener listener) {
        CommunicatorFactory factory = benchmark.communicator();
        String activity = "opening the communicator " + factory.label();
        Stall stall = new Stall(benchmark, mpi, listener, _ -> {});
        try (Watchdog _ = stall.watchdog(mpi.world().rank() == 0, activity, factory.advice())) {
            Optional<FirstExchange> firstContact = firstContact(mpi, benchmark);
            return new Venue(
                    ((Connected) factory.open(mpi)).connection(),
                    factory.label(),
                    factory instanceof World,
                    firstContact,
                    listener,
                    new WarmCode());
        } catch (RunFailure e) {
            throw e;
        } catch (RuntimeException e) {
            if (mpi.world().size() > 1 || mpi.parent().isPresent()) {
                MpiInternals.of(mpi).abandon();
            }
            throw RunFailure.alone("Failed while " + activity + ": " + RunFailure.describe(e), e);
        }
    }

    Watchdog watchdog(Specification benchmark, String activity) {
        return watchdog(benchmark, activity, ADVICE);
    }

    Watchdog watchdog(Specification benchmark, String activity, String advice) {
        return new Stall(benchmark, connection.mpi(), listener, _ -> {}).watchdog(reports(), activity, advice);
    }

    boolean reports() {
        return connection.rank() == connection.pair().first();
    }

    /**
     * Measures a stage, while the ranks that have no part in it sleep. Every rank calls this, and they all end alike.
     *
     * @param whole gets the results that ended: all on the rank that reports, and a lone group's on its other ranks too
     */
    void measure(Stage stage, OpenSinks sinks, ResultStore whole) {
        endAlike(ownPart(stage, sinks, whole));
    }

    /** As {@link #measure} does for each of these pairs' stages in turn, but a rank wakes only for its own. */
    void measureInTurn(List<RankPair> pairs, IntFunction<Stage> stageOfPair, OpenSinks sinks, ResultStore whole) {
        Ending[] last = {new Ending(Outcome.ENDED, null)};
        connection.turns().take(pairs, index -> {
            last[0] = ownPart(stageOfPair.apply(index), sinks, whole);
            return last[0].outcome.status() == Outcome.Status.ENDED;
        });
        endAlike(last[0]);
    }

    private record Ending(Outcome outcome, @Nullable Throwable cause) {}

    private Ending ownPart(Stage stage, OpenSinks sinks, ResultStore whole) {
        Reporter reporter = new Reporter(stage, this, sinks);
        Outcome outcome = Outcome.ENDED;
        Throwable cause = null;
        Supplier<Watchdog> waiting =
                () -> watchdog(stage.first(), stage.group().isEmpty() ? "pairing the ranks" : "grouping the ranks");
        Function<Crew, Outcome> work = crew -> Measurement.run(stage, crew, this, reporter);
        try {
            if (!stage.group().isEmpty()) {
                outcome = connection
                        .asGroup(stage.group(), stage.sharesCores(), waiting, work)
                        .orElse(outcome);
            } else if (stage.pairOf(connection.rank()) >= 0) {
                outcome = connection.asCrew(stage.pairs(), stage.arrangement() == Arrangement.PAIRS, waiting, work);
            }
        } catch (RunFailure e) {
            if (!e.isAgreed()) {
                throw e;
            }
            outcome = e.outcome();
            cause = e.getCause();
        }
        Outcome ofWriting = reporter.finish();
        for (Result result : reporter.whole()) {
            whole.add(result);
        }
        return new Ending(
                outcome.status() == Outcome.Status.FAILED || ofWriting.status() == Outcome.Status.ENDED
                        ? outcome
                        : ofWriting,
                cause);
    }

    private void endAlike(Ending own) {
        Outcome worst = connection.everyone().worstOf(own.outcome);
        if (worst.status() != Outcome.Status.ENDED) {
            throw RunFailure.agreed(worst, own.cause);
        }
    }

    /** Comes before the link's own communicators, since making those is communication too. */
    private static Optional<FirstExchange> firstContact(Mpi mpi, Specification benchmark) {
        if (!benchmark.get(Facts.TAIL)
                || mpi.attached()
                || Connections.anyOpened()
                || !(benchmark.communicator() instanceof World(int first, int second))) {
            return Optional.empty();
        }
        Comm world = mpi.world();
        return Math.max(first, second) < world.size() && new RankPair(first, second).has(world.rank())
                ? Optional.of(new FirstExchange(world, first + second - world.rank()))
                : Optional.empty();
    }
}
