package org.latencysuite.io.workload;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import org.latencysuite.Sizes;
import org.latencysuite.io.internal.Traffic;
import org.latencysuite.io.read.Curve;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Result;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;

/** Looks for faster ways to send a workload's costliest lines. {@link Costs#advice} says what it found. */
public final class Alternatives {
    private static final int MOST_LINES = 3;
    private static final double SMALLEST_SHARE = 0.1;

    /** Each list has primitives of one pattern that a program can use in place of one another. */
    private static final List<List<String>> WAYS = List.of(
            List.of("send_recv", "isend_irecv", "persistent", "put_startpost"),
            List.of("sendrecv_duplex", "isend_irecv_duplex", "put_startpost_duplex"));

    private Alternatives() {}

    /**
     * Ranks other primitives for up to three lines, and searches for a protocol switch in the octave below each. Every
     * rank of the world calls it.
     *
     * @param results what {@link Workload#benchmarks} gave on this rank
     * @param settings is applied to each benchmark, to add sinks for example
     * @return the further results
     */
    public static List<Result> measure(
            Mpi mpi, Workload workload, List<Result> results, UnaryOperator<Benchmark> settings) {
        List<Integer> costliest = mpi.world().rank() == 0 ? costliest(workload, results) : List.of();
        List<Result> more = new ArrayList<>();
        for (int place = 0; place < MOST_LINES; place++) {
            int index = (int) mpi.world().max(place < costliest.size() ? costliest.get(place) : -1);
            if (index >= 0) {
                Workload.Line line = workload.lines().get(index);
                Benchmark own = settings.apply(line.benchmark());
                more.addAll(rank(mpi, line, settings));
                if (line.bytes() >= 64) {
                    own.sizes(Sizes.bytes(line.bytes() / 2, line.bytes()))
                            .refine(true)
                            .run(mpi)
                            .ifPresent(more::add);
                }
            }
        }
        return more;
    }

    private static List<Result> rank(Mpi mpi, Workload.Line line, UnaryOperator<Benchmark> settings) {
        List<String> ways = WAYS.stream()
                .filter(list -> list.contains(line.primitive()))
                .findFirst()
                .orElse(otherForms(line.primitive()));
        List<Benchmark> variants = ways.stream()
                .map(way -> settings.apply(
                                new Workload.Line(way, line.bytes(), line.count(), line.datatype(), line.ranks())
                                        .benchmark())
                        .sizes(Sizes.bytes(line.bytes())))
                .toList();
        try {
            return variants.size() < 2 ? List.of() : Benchmark.interleave(mpi, variants);
        } catch (BenchmarkException e) {
            // A way that this MPI lacks is no fault of the workload.
            if (!e.agreed()) {
                throw e;
            }
            return e.results();
        }
    }

    private static List<String> otherForms(String primitive) {
        Set<String> names = Catalog.all(CollectivePrimitive.class).stream()
                .map(CollectivePrimitive::name)
                .collect(Collectors.toSet());
        return Stream.of(primitive, "i" + primitive).filter(names::contains).toList();
    }

    private static List<Integer> costliest(Workload workload, List<Result> results) {
        Map<Integer, Double> costs = new HashMap<>();
        List<List<Workload.Line>> groups = workload.groups();
        for (int i = 0; i < Math.min(groups.size(), results.size()); i++) {
            Curve curve = Curve.of(results.get(i), Path.of("workload"));
            groups.get(i)
                    .forEach(line -> costs.put(
                            workload.lines().indexOf(line),
                            (double) line.count() * Traffic.timeOf(curve, line.bytes())));
        }
        double total = costs.values().stream().mapToDouble(Double::doubleValue).sum();
        return costs.entrySet().stream()
                .filter(cost -> cost.getValue() >= SMALLEST_SHARE * total)
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }
}
