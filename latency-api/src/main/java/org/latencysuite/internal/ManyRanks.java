package org.latencysuite.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.system.Affinity;
import org.latencysuite.internal.system.CpuList;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pairs;
import org.latencysuite.result.Result;

/** Measures several pairs of {@code MPI_COMM_WORLD} at once, and brings their results to rank 0, which reports. */
public final class ManyRanks implements AutoCloseable {
    private static final int MOST_RANKS = 1024;

    private final Mpi mpi;
    private final Settings settings;
    private final Comm world;
    private final Mailbox mail;
    private final int rank;
    private final Outputs outputs;
    private List<String> warnings = List.of();
    private int ranksOnAHost;
    private boolean broken;

    record Pair(int first, int second) {
        boolean has(int rank) {
            return rank == first || rank == second;
        }
    }

    private ManyRanks(Mpi mpi, Settings settings) {
        if (settings.refine) {
            throw new IllegalArgumentException("Refining is for one pair. Leave it out, or measure a single pair.");
        }
        this.mpi = mpi;
        this.settings = settings;
        try (Watchdog _ = watchdog()) {
            this.world = mpi.world().dup(Map.of());
        }
        this.mail = new Mailbox(world);
        this.rank = world.rank();
        this.outputs = new Outputs(mpi);
    }

    public static Optional<Pairs> pairs(Mpi mpi, Settings settings, int count) {
        requireRanks(mpi, 2 * count, count + " pairs need");
        try (ManyRanks run = new ManyRanks(mpi, settings)) {
            run.onRankZero(() -> run.outputs.open(List.of(settings)));
            Turn turn = run.newRun(count + 1);
            List<Pair> pairs = IntStream.range(0, count)
                    .mapToObj(i -> new Pair(2 * i, 2 * i + 1))
                    .toList();
            if (run.coresAreShort(2 * count)) {
                run.warnings =
                        List.of("A host has more measuring ranks than CPUs, so the times are those of sharing them."
                                + " Take fewer pairs, or more hosts.");
            }
            List<Result> results = run.step(pairs, turn, count + " pairs in step", true);
            run.onRankZero(() -> results.add(Sum.of(results)));
            run.write(results, List.of());
            return run.rank == 0
                    ? Optional.of(new Pairs(results.subList(0, count), results.getLast()))
                    : Optional.empty();
        }
    }

    public static Optional<Fabric> allPairs(Mpi mpi, Settings settings) {
        requireRanks(mpi, 2, "Measuring all pairs needs");
        if (mpi.world().size() > MOST_RANKS) {
            throw new BenchmarkException(
                    "Measuring all pairs takes at most " + MOST_RANKS + " ranks. Start one on each host, and survey"
                            + " a larger fabric in parts.",
                    true,
                    null);
        }
        try (ManyRanks run = new ManyRanks(mpi, settings)) {
            run.onRankZero(() -> run.outputs.open(List.of(settings)));
            Fabric fabric = run.survey();
            return run.rank == 0 ? Optional.of(fabric) : Optional.empty();
        }
    }

    /** Returns steps in which every pair meets once: the round-robin of a tournament. */
    static List<List<Pair>> schedule(int ranks) {
        int seats = ranks + ranks % 2;
        List<List<Pair>> steps = new ArrayList<>();
        for (int step = 0; step < seats - 1; step++) {
            List<Pair> pairs = new ArrayList<>();
            for (int table = 0; table < seats / 2; table++) {
                int a = (step + table) % (seats - 1);
                int b = table == 0 ? seats - 1 : Math.floorMod(step - table, seats - 1);
                if (b < ranks) {
                    pairs.add(new Pair(Math.min(a, b), Math.max(a, b)));
                }
            }
            steps.add(pairs);
        }
        return steps;
    }

    @Override
    public void close() {
        outputs.close();
        if (!broken) {
            world.close();
        }
    }

    private Fabric survey() {
        List<List<Pair>> steps = schedule(world.size());
        if (coresAreShort(world.size())) {
            steps = steps.stream().flatMap(List::stream).map(List::of).toList();
            ranksOnAHost = 0;
        }
        List<Result> together = new ArrayList<>();
        List<Result> alone = new ArrayList<>();
        // The last step is held back until it is known whether it gets the findings.
        List<Result> held = pass(steps, "all pairs", together);
        StringJoiner slow = new StringJoiner(" ");
        for (Result result : new Fabric(together, alone).toMeasureAlone()) {
            slow.add(result.description().first().rank() + ","
                    + result.description().second().rank());
        }
        List<List<Pair>> again = Arrays.stream(share(slow.toString()).split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> word.split(",", -1))
                .map(ranks -> List.of(new Pair(Integer.parseInt(ranks[0]), Integer.parseInt(ranks[1]))))
                .toList();
        if (!again.isEmpty()) {
            write(held, List.of());
            held = pass(again, "all pairs, again alone", alone);
        }
        Fabric fabric = new Fabric(together, alone);
        write(held, fabric.inWords());
        return fabric;
    }

    /** Measures the steps as one run, writes all but the last, and returns that. */
    private List<Result> pass(List<List<Pair>> steps, String company, List<Result> all) {
        Turn turn = newRun(steps.stream().mapToInt(List::size).sum());
        List<Result> results = List.of();
        for (List<Pair> pairs : steps) {
            write(results, List.of());
            results = step(pairs, turn, company, false);
            all.addAll(results);
            turn = turn.plus(pairs.size());
        }
        return results;
    }

    /** Measures these pairs at once, while the other ranks sleep. Rank 0 gets the results. */
    private List<Result> step(List<Pair> pairs, Turn turn, String company, boolean inStep) {
        int mine = IntStream.range(0, pairs.size())
                .filter(i -> pairs.get(i).has(rank))
                .findFirst()
                .orElse(-1);
        Comm two;
        Comm measuring;
        try (Watchdog _ = watchdog()) {
            two = world.split(mine + 1, rank);
            measuring = world.split(mine < 0 ? 0 : 1, rank);
        }
        broken = true;
        byte[] own =
                mine < 0 ? new byte[0] : Wire.of(measure(two, inStep ? measuring : null, turn.plus(mine), company));
        broken = false;
        two.close();
        measuring.close();
        if (rank != 0 && mine >= 0 && pairs.get(mine).first == rank) {
            mail.post(0, own);
        }
        List<Result> results = new ArrayList<>();
        String failure = "";
        for (int i = 0; rank == 0 && i < pairs.size(); i++) {
            Wire.Report report = Wire.report(pairs.get(i).first == 0 ? own : mail.await(pairs.get(i).first));
            report.result().ifPresent(results::add);
            failure = failure.isEmpty() ? report.outcome().reason() : failure;
        }
        failIf(failure);
        return results;
    }

    private Wire.Report measure(Comm two, @Nullable Comm inStepWith, Turn turn, String company) {
        Settings own = settings.copy();
        own.sinks = List.of();
        own.company = company;
        own.warnings = warnings;
        own.ranksOnAHost = ranksOnAHost;
        try (OpenLink link = Links.between(two, 0, 1)) {
            link.nameRank(rank);
            link.name("world");
            if (inStepWith != null) {
                link.keepStepWith(inStepWith);
            }
            Result result = Measurement.run(link, List.of(own), turn, new Outputs(mpi), List.of())
                    .getFirst();
            return new Wire.Report(Outcome.ENDED, Optional.of(result));
        } catch (Agreement.Failure e) {
            return new Wire.Report(new Outcome(e.status(), String.valueOf(e.getMessage())), Optional.empty());
        }
    }

    /** Returns whether some host has more of the first so many ranks than the CPUs that they may use between them. */
    private boolean coresAreShort(int active) {
        String own = mpi.host() + "\n" + Affinity.of(Path.of("/")).cpus();
        if (rank != 0) {
            mail.post(0, own.getBytes(UTF_8));
        }
        Map<String, Integer> ranks = new HashMap<>();
        Map<String, BitSet> cpus = new HashMap<>();
        for (int from = 0; rank == 0 && from < world.size(); from++) {
            String[] place = (from == 0 ? own : new String(mail.await(from), UTF_8)).split("\n", -1);
            ranks.merge(place[0], from < active ? 1 : 0, Integer::sum);
            String known = place[1].equals(Affinity.UNKNOWN)
                    ? "0-" + (Runtime.getRuntime().availableProcessors() - 1)
                    : place[1];
            cpus.computeIfAbsent(place[0], _ -> new BitSet()).or(CpuList.parse(known));
        }
        boolean isShort = cpus.entrySet().stream()
                .anyMatch(host -> host.getValue().cardinality() < ranks.getOrDefault(host.getKey(), 0));
        ranksOnAHost =
                Integer.parseInt(share(Integer.toString(ranks.values().stream().reduce(0, Math::max))));
        return Boolean.parseBoolean(share(Boolean.toString(isShort)));
    }

    private Turn newRun(int benchmarks) {
        return new Turn(share(Turn.firstOf(benchmarks).run()), 1, benchmarks, "");
    }

    private void write(List<Result> results, List<String> findings) {
        onRankZero(() -> {
            for (int i = 0; i < results.size(); i++) {
                List<String> said = i == results.size() - 1 ? findings : List.of();
                outputs.write(settings.sinks, results.get(i), new Outcome(Outcome.Status.ENDED, "", said));
            }
        });
    }

    /** Runs a step on rank 0, and fails on every rank if it does. */
    private void onRankZero(Agreement.Step step) {
        String failure = "";
        try {
            if (rank == 0) {
                step.run();
            }
        } catch (IOException | RuntimeException e) {
            failure = "Failed while writing the results of " + settings.subject() + ": " + Agreement.describe(e);
        }
        failIf(failure);
    }

    private void failIf(String failureOnRankZero) {
        String failure = share(failureOnRankZero);
        if (!failure.isEmpty()) {
            throw new BenchmarkException(failure, true, null);
        }
    }

    private String share(String ofRankZero) {
        return new String(mail.share(0, ofRankZero.getBytes(UTF_8)), UTF_8);
    }

    private Watchdog watchdog() {
        return new Watchdog(mpi, settings, mpi.world().rank() == 0, "pairing the ranks", new World().advice());
    }

    private static void requireRanks(Mpi mpi, int needed, String what) {
        if (mpi.world().size() < needed) {
            throw new BenchmarkException(
                    what + " " + needed + " ranks, not " + mpi.world().size() + ". Start them with: mpirun -np "
                            + needed + " ...",
                    true,
                    null);
        }
    }
}
