package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.latencysuite.internal.plan.Plan;
import org.latencysuite.internal.probe.Probe;
import org.latencysuite.internal.sampling.Rig;
import org.latencysuite.internal.sampling.Sampler;
import org.latencysuite.internal.sampling.Station;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Row;

/** Walks some open variants through their sizes, and puts the rows into their tables. */
final class Sweep implements Sampler.Groups {
    /** Where probes measure after the samples, rows are reported at least this often. */
    private static final long NANOS_BETWEEN_REPORTS = 500_000_000;

    private final Rig rig;
    private final Sampler sampler;
    private final Map<Variant, Table> tables;
    private final Steps steps;

    /** The sizes that have been reached and have no rows yet, in their order. */
    private final Deque<Size> underWay = new ConcurrentLinkedDeque<>();

    /** What a sweep tells its measurement. */
    interface Steps {
        /**
         * These variants are about to run rounds of this size. {@code index} counts it on its first visit, else is 0.
         */
        void at(List<Variant> variants, long bytes, int index);

        /** Passes over the sizes in this range begin. */
        void among(long fewestBytes, long mostBytes);

        /** The tables have new rows. */
        void report();
    }

    /** @param index its number from 1, or 0 for the empty message that gives the latency */
    private record Size(int index, List<Variant> variants, List<SizeCell> cells, Station station) {}

    Sweep(Rig rig, Sampler sampler, Map<Variant, Table> tables, Steps steps) {
        this.rig = rig;
        this.sampler = sampler;
        this.tables = tables;
        this.steps = steps;
    }

    /** Measures every size. The last rows are left to the caller to report, with the outcome. */
    void run() {
        Map<Long, List<Variant>> bySize = new LinkedHashMap<>();
        List<Variant> withLatency = new ArrayList<>();
        for (Variant variant : tables.keySet()) {
            if (variant.hasZeroByteLatency()) {
                withLatency.add(variant);
            }
            for (long count : variant.plan().counts()) {
                bySize.computeIfAbsent(variant.plan().sent().bytes(count), _ -> new ArrayList<>())
                        .add(variant);
            }
        }
        List<Supplier<Station>> stations = new ArrayList<>();
        if (!withLatency.isEmpty()) {
            stations.add(() -> reach(0, withLatency, 0));
        }
        int first = stations.size();
        bySize.forEach((bytes, variants) -> {
            int index = stations.size() - first + 1;
            stations.add(() -> reach(index, variants, bytes));
        });
        sampler.sweep(stations, this);
    }

    /** Returns a variant's curve, for its probes. */
    Probe.Curve curveOf(Variant variant) {
        return curveOf(variant, sampler);
    }

    private Probe.Curve curveOf(Variant variant, Sampler inState) {
        return new Probe.Curve() {
            @Override
            public Plan plan() {
                return variant.plan();
            }

            @Override
            public Probe.Curve inPresentState() {
                return curveOf(variant, sampler.inPresentState());
            }

            @Override
            public Row measure(long count) {
                Size size = size(0, List.of(variant), variant.plan().sent().bytes(count));
                inState.sampleInARow(size.station);
                return size.cells.getFirst().row(size.station.samples(0));
            }
        };
    }

    /** Gives each size that is under way its rows, if it has enough samples. It makes no MPI call. */
    synchronized void saveWhatThereIs() {
        for (Size size = underWay.poll(); size != null; size = underWay.poll()) {
            for (int i = 0; i < size.cells.size(); i++) {
                Optional<Station.Samples> samples = size.station.samplesSoFar(i);
                if (samples.isPresent()) {
                    store(size, i, samples.get());
                }
            }
        }
    }

    private Station reach(int index, List<Variant> variants, long bytes) {
        Size size = size(index, variants, bytes);
        underWay.add(size);
        steps.at(variants, bytes, index);
        return size.station;
    }

    private Size size(int index, List<Variant> variants, long bytes) {
        List<SizeCell> cells = new ArrayList<>();
        for (Variant variant : variants) {
            cells.add(variant.cell(bytes / variant.plan().sent().shape().size()));
        }
        return new Size(index, variants, cells, new Station(rig, cells, () -> steps.at(variants, bytes, 0)));
    }

    @Override
    public void begin(int sizes) {
        LongSummaryStatistics bytes = new LongSummaryStatistics();
        underWay.stream()
                .limit(sizes)
                .filter(size -> size.index > 0)
                .forEach(size -> bytes.accept(size.cells.getFirst().bytes()));
        steps.among(bytes.getMin(), bytes.getMax());
    }

    /** Makes the rows of the first so many sizes that are under way. */
    @Override
    public void finished(int sizes) {
        long lastReport = rig.clock().getAsLong();
        for (Size size : underWay.stream().limit(sizes).toList()) {
            boolean inState = true;
            boolean measuredMore = false;
            for (SizeCell cell : size.cells) {
                if (size.index > 0 && cell.hasMoreToMeasure()) {
                    steps.at(size.variants, cell.bytes(), 0);
                    inState &= sampler.inState(cell::measureMore);
                    measuredMore = true;
                }
            }
            storeAll(size, inState);
            if (measuredMore && !underWay.isEmpty() && rig.since(lastReport) > NANOS_BETWEEN_REPORTS) {
                steps.report();
                lastReport = rig.clock().getAsLong();
            }
        }
        if (!underWay.isEmpty()) {
            steps.report();
        }
    }

    private synchronized void storeAll(Size size, boolean inState) {
        if (underWay.removeIf(other -> other.station.equals(size.station))) {
            for (int i = 0; i < size.cells.size(); i++) {
                store(
                        size,
                        i,
                        inState
                                ? size.station.samples(i)
                                : size.station.samples(i).spoiltBy(Flaw.OTHER_STATE));
            }
        }
    }

    private void store(Size size, int cell, Station.Samples samples) {
        Table table = Objects.requireNonNull(tables.get(size.variants.get(cell)));
        Row row = size.cells.get(cell).row(samples);
        if (size.index == 0) {
            table.setZeroBytes(row);
        } else {
            table.add(row);
        }
    }
}
