package org.latencysuite.io.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.latencysuite.BenchmarkException;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.internal.Traffic;
import org.latencysuite.io.read.Curve;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;

/** The launches of a search. Each is held against launches with the defaults in the same state of the machine. */
final class Trials {
    private static final Map<String, String> DEFAULTS = Map.of();

    /** Open MPI and MPICH list the variables of these names that they have taken. */
    private static final List<String> CHECKED = List.of("OMPI_MCA_btl_", "OMPI_MCA_coll_", "MPIR_CVAR_");

    private final Tuner.Launcher launcher;
    private final LongSupplier clock;
    private final Map<Map<String, String>, List<Curve>> totals = new HashMap<>();
    private final Map<Map<String, String>, String> dropped = new LinkedHashMap<>();
    private long launches;
    private long nanos;

    Trials(Tuner.Launcher launcher, LongSupplier clock) {
        this.launcher = launcher;
        this.clock = clock;
    }

    /** Returns a launch's results, in which a benchmark that is no workload's counts each of its sizes once. */
    static List<Result> weighted(List<Result> results) {
        return results.stream()
                .map(result -> {
                    Description plain = result.description();
                    SortedMap<String, String> settings = new TreeMap<>(plain.settings());
                    if (Facts.COUNTS.in(settings).isEmpty()) {
                        Facts.COUNTS.put(
                                settings,
                                result.rows().stream()
                                        .map(row -> row.bytes() + "x1")
                                        .collect(Collectors.joining(" ")));
                    }
                    return new Result(
                            new Description(
                                    plain.run(),
                                    plain.subject(),
                                    plain.participants(),
                                    settings,
                                    plain.conditions(),
                                    plain.zeroBytes(),
                                    plain.notes(),
                                    plain.warnings()),
                            result.rows(),
                            result.outcome());
                })
                .toList();
    }

    /** Launches the defaults, and returns the curves. */
    List<Curve> launchDefaults() throws InterruptedException {
        return launch(DEFAULTS);
    }

    /** Launches a candidate once more, and the defaults too if they have no launch in its state. A failure drops it. */
    void launchCandidate(Map<String, String> variables) throws InterruptedException {
        List<Curve> curves;
        try {
            curves = launch(variables);
        } catch (BenchmarkException e) {
            dropped.put(variables, String.valueOf(e.getMessage()));
            return;
        }
        String taken = " " + Facts.MPI_SETTINGS.in(curves.getFirst().facts());
        for (String name : variables.keySet()) {
            if (CHECKED.stream().anyMatch(name::startsWith)
                    && !taken.contains(" " + name.replace("OMPI_MCA_", "") + "=")) {
                dropped.put(variables, "The loaded library doesn't use " + name + ".");
                return;
            }
        }
        if (Double.isNaN(ratio(Traffic.totals(curves).getFirst()))) {
            launch(DEFAULTS);
        }
    }

    /**
     * Returns a candidate's typical time over that of the defaults; NaN if it is dropped or has no launch to compare.
     */
    double ratioOf(Map<String, String> variables) {
        double[] ratios = totals.getOrDefault(variables, List.of()).stream()
                .mapToDouble(this::ratio)
                .filter(Double::isFinite)
                .toArray();
        return dropped.containsKey(variables) ? Double.NaN : new Median().evaluate(ratios);
    }

    Map<Map<String, String>, String> dropped() {
        return dropped;
    }

    long nanosPerLaunch() {
        return nanos / Math.max(1, launches);
    }

    private double ratio(Curve total) {
        double[] usual = totals.getOrDefault(DEFAULTS, List.of()).stream()
                .filter(other -> total.control()
                        .flatMap(state -> other.control().map(state::resembles))
                        .orElse(true))
                .flatMap(other -> other.points().stream())
                .mapToDouble(Curve.Point::microseconds)
                .toArray();
        return total.points().isEmpty()
                ? Double.NaN
                : total.points().getFirst().microseconds() / new Median().evaluate(usual);
    }

    private List<Curve> launch(Map<String, String> variables) throws InterruptedException {
        long start = clock.getAsLong();
        List<Curve> curves;
        try {
            curves = weighted(launcher.launch(variables)).stream()
                    .map(result -> Curve.of(result, Path.of("tune")))
                    .toList();
        } catch (IOException | MpiException | BenchmarkException e) {
            throw new BenchmarkException(String.valueOf(e.getMessage()), false, e);
        }
        if (curves.isEmpty() || !curves.stream().allMatch(Curve::whole)) {
            throw new BenchmarkException("The launch didn't measure the whole workload.", false, null);
        }
        launches++;
        nanos += clock.getAsLong() - start;
        totals.computeIfAbsent(variables, _ -> new ArrayList<>()).addAll(Traffic.totals(curves));
        return curves;
    }
}
