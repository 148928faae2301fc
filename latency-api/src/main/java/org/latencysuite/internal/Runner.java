package org.latencysuite.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.binding.MpiInternals;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.ResultSink;

/**
 * Runs benchmarks as one run: opens their links and sinks, and ends the same way on every rank. They come in groups,
 * each of which is measured side by side; usually a group is one benchmark.
 */
public final class Runner {
    private final Mpi mpi;
    private final List<List<Settings>> groups;
    private final Outputs outputs;
    private final List<Result> results = new ArrayList<>();
    private final List<String> unsupported = new ArrayList<>();
    private final Map<List<ResultSink>, Turn> turns = new HashMap<>();
    private int done;

    private Runner(Mpi mpi, List<List<Settings>> groups) {
        this.mpi = mpi;
        this.groups = groups;
        this.outputs = new Outputs(mpi);
        groups.stream()
                .collect(Collectors.groupingBy(
                        group -> group.getFirst().sinks, LinkedHashMap::new, Collectors.summingInt(List::size)))
                .forEach((sinks, count) -> turns.put(sinks, Turn.firstOf(count)));
    }

    public static List<Result> run(Mpi mpi, List<List<Settings>> groups) {
        Runner runner = new Runner(mpi, groups);
        try (Outputs _ = runner.outputs) {
            for (int next = 0; next < groups.size(); ) {
                next = runner.runOnOneLink(next);
            }
        }
        return runner.results();
    }

    public static List<Result> run(OpenLink link, Settings benchmark) {
        link.requireUsable();
        Runner runner = new Runner(link.mpi(), List.of(List.of(benchmark)));
        try (Outputs _ = runner.outputs) {
            runner.runGroup(link, List.of(benchmark), List.of(benchmark));
        }
        return runner.results();
    }

    /** Runs the groups from this one on that share its communicator, and returns the index after them. */
    private int runOnOneLink(int from) {
        Settings settings = groups.get(from).getFirst();
        int to = from + 1;
        while (to < groups.size() && settings.communicator.equals(groups.get(to).getFirst().communicator)) {
            to++;
        }
        // The sinks of all of them open with the first: a bad path mustn't wait for its turn to fail.
        List<Settings> onThisLink =
                groups.subList(from, to).stream().flatMap(List::stream).toList();
        OpenLink link = open(settings);
        try {
            if (from > 0) {
                // Another rank may report from here on, and needs the files' locks.
                if (!link.first()) {
                    outputs.close();
                }
                link.barrier();
            }
            for (int index = from; index < to; index++) {
                runGroup(link, groups.get(index), index == from ? onThisLink : List.of());
            }
        } finally {
            try (Watchdog _ = new Watchdog(mpi, settings, link.first(), "closing the link", "")) {
                link.close();
            }
        }
        return to;
    }

    private OpenLink open(Settings settings) {
        CommunicatorFactory factory = settings.communicator;
        String activity = "opening the communicator " + factory.label();
        try (Watchdog _ = new Watchdog(mpi, settings, mpi.world().rank() == 0, activity, factory.advice())) {
            long firstExchange = settings.tail && !mpi.attached() && !Links.anyOpened() && factory instanceof World pair
                    ? firstExchange(pair)
                    : Long.MAX_VALUE;
            OpenLink link = (OpenLink) factory.open(mpi);
            link.name(factory.label());
            link.firstExchangeTook(firstExchange);
            return link;
        } catch (BenchmarkException e) {
            throw e;
        } catch (RuntimeException e) {
            if (mpi.world().size() > 1 || mpi.parent().isPresent()) {
                MpiInternals.of(mpi).abandon();
            }
            throw new BenchmarkException("Failed while " + activity + ": " + Agreement.describe(e), false, e);
        }
    }

    /** Comes before the link's own communicators, since making those is communication too. */
    private long firstExchange(World pair) {
        Comm world = mpi.world();
        int rank = world.rank();
        boolean takesPart =
                Math.max(pair.first(), pair.second()) < world.size() && (rank == pair.first() || rank == pair.second());
        return takesPart ? FirstExchange.nanos(world, pair.first() + pair.second() - rank) : Long.MAX_VALUE;
    }

    private void runGroup(OpenLink link, List<Settings> group, List<Settings> toOpenSinksFor) {
        String place = ++done + " of " + groups.size();
        Turn turn = Objects.requireNonNull(turns.get(group.getFirst().sinks)).at(place);
        turns.put(group.getFirst().sinks, turn.plus(group.size()));
        Outcome outcome;
        Throwable cause = null;
        if (link.measures()) {
            try {
                results.addAll(Measurement.run(link, group, turn, outputs, toOpenSinksFor));
                outcome = Outcome.ENDED;
            } catch (Agreement.Failure e) {
                outcome = new Outcome(e.status(), String.valueOf(e.getMessage()));
                cause = e.getCause();
            }
            link.release(outcome, place);
        } else {
            outcome = link.sitOut(place);
        }
        if (outcome.status() == Outcome.Status.FAILED) {
            throw new BenchmarkException(outcome.reason(), true, cause);
        }
        if (outcome.status() == Outcome.Status.UNSUPPORTED) {
            unsupported.add(outcome.reason());
        }
    }

    private List<Result> results() {
        if (!unsupported.isEmpty()) {
            String count = groups.size() == 1
                    ? ""
                    : unsupported.size() + " of " + groups.size() + " benchmarks did not run.\n";
            throw new BenchmarkException(count + String.join("\n", unsupported), true, null);
        }
        return List.copyOf(results);
    }
}
