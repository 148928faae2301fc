package org.latencysuite.internal.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** One size that a sweep visits: the cells of all the variants that have it, which take their samples in turn. */
public final class Station {
    /** After this many, a sample in which the JIT compiled is kept, and the row says so. */
    private static final int MOST_UNSETTLED = 4;

    /**
     * How often a series' part of a sample is tried while it loses its core. Leaving that to another visit would cost
     * the other series' parts, and settling the caches again.
     */
    private static final int TRIES = 3;

    /** Caches add too little to a round this long for a second one to change any plan. */
    private static final long PLAINLY_LONG_NANOS = 7_000_000;

    private final Rig rig;
    private final List<Cell> cells;
    private final Runnable onArrival;
    private final List<Track> tracks = new ArrayList<>();
    private final List<Integer> firstTrackOfCell = new ArrayList<>();
    private final SampleLog log = new SampleLog();
    private int wanted = Integer.MAX_VALUE;

    /** What happened during a sample, from the least to the most serious. */
    private enum Event {
        NOTHING,
        COLLECTION,
        COMPILATION,
        LOST_CORE,
        TOO_SHORT;

        private static final List<Event> ALL = List.of(values());
    }

    /**
     * One cell's samples.
     *
     * @param rounds how many rounds each has
     * @param nanos for each of the cell's series, the mean nanoseconds of a round in each sample
     */
    public record Samples(int rounds, List<double[]> nanos, Row.Quality quality) {
        public Samples spoiltBy(Flaw flaw) {
            return new Samples(
                    rounds, nanos, new Row.Quality(quality.setAside(), quality.disturbances(), Optional.of(flaw)));
        }
    }

    /** {@code onArrival} runs at the start of every visit. */
    public Station(Rig rig, List<? extends Cell> cells, Runnable onArrival) {
        this.onArrival = onArrival;
        this.rig = rig;
        this.cells = List.copyOf(cells);
    }

    /** Returns the samples of the cell at this index, once the sampler is done with it. */
    public Samples samples(int cell) {
        return samples(cell, log.choose(wanted));
    }

    /** Returns that cell's samples so far, if they are enough for a row. Any thread may ask. */
    public Optional<Samples> samplesSoFar(int cell) {
        return log.chooseEarly().map(choice -> samples(cell, choice));
    }

    SampleLog log() {
        return log;
    }

    int series() {
        return tracks.size();
    }

    /** Returns whether it is one series whose rounds are too long for the caches to matter. */
    boolean hasLongRounds() {
        return tracks.size() == 1 && tracks.getFirst().isBeyondCaches();
    }

    /** Sets how many samples a spoilt row shows. */
    void want(int samples) {
        wanted = samples;
    }

    double plannedNanos(int samples) {
        double total = 0;
        for (Track track : tracks) {
            total += tracks.size() == 1 ? track.plannedNanos(samples) : samples * track.plannedNanos(1);
        }
        return total;
    }

    /** Returns the widest scatter of any series. */
    double scatterPercent() {
        double widest = 0;
        for (int series = 0; series < tracks.size(); series++) {
            widest = Math.max(widest, Timing.of(log.keptOf(series)).scatterPercent());
        }
        return widest;
    }

    /** Verifies the cells, and finds how many rounds their samples need. */
    void calibrate(int fixedRounds) {
        onArrival.run();
        Cell.whileEntered(cells, () -> {
            for (Cell cell : cells) {
                double roundNanos = cell.calibrate(series -> roundNanos(series, cell.stepped()));
                double wallNanos = cell.wallNanos(roundNanos);
                if (cell.stepped()) {
                    long start = rig.clock().getAsLong();
                    cell.series().getFirst().time(1);
                    wallNanos = (double) rig.since(start);
                }
                firstTrackOfCell.add(tracks.size());
                for (Timed series : cell.series()) {
                    tracks.add(new Track(series, cell, fixedRounds, rig.sampleNanos(), roundNanos, wallNanos));
                }
            }
        });
    }

    /** Takes this many samples, of which the clean ones await the next look at the control. */
    void visit(int samples) {
        onArrival.run();
        Cell.whileEntered(cells, () -> {
            // Whatever the work between visits gave the JIT to do is done before the samples start.
            rig.jvm().awaitCompiler();
            for (int i = 0; i < samples; i++) {
                takeSample(i == 0);
            }
        });
    }

    private void takeSample(boolean firstOfVisit) {
        boolean alone = tracks.size() == 1;
        double[] sample = new double[tracks.size()];
        Event worst = Event.NOTHING;
        for (int series = 0; series < sample.length; series++) {
            Event event = time(series, firstOfVisit || !alone, sample);
            for (int tries = 1; event == Event.LOST_CORE && worst != event && tries < TRIES; tries++) {
                log.countSetAside(Flaw.LOST_CORE, 1);
                event = time(series, true, sample);
            }
            if (event == Event.TOO_SHORT) {
                tracks.get(series).setRoundNanos((double) rig.team().min((long) (1000 * sample[series])) / 1000);
            }
            worst = event.compareTo(worst) > 0 ? event : worst;
        }
        file(sample, worst);
    }

    private Event time(int series, boolean leadIn, double[] sample) {
        Track track = tracks.get(series);
        Jvm jvm = rig.jvm();
        long collections = jvm.collections();
        long compilations = jvm.compilations();
        // The lead-in counts too: a core that was lost during it has cold caches.
        rig.core().mark();
        if (leadIn) {
            track.leadIn(rig.team());
        }
        sample[series] = track.sample();
        Event here = Event.NOTHING;
        if (rig.core().wasLost()) {
            here = Event.LOST_CORE;
        } else if (jvm.compilations() != compilations) {
            here = Event.COMPILATION;
        } else if (jvm.collections() != collections) {
            here = Event.COLLECTION;
        }
        if (here == Event.LOST_CORE) {
            // It may have gone to the JIT, which would take it again.
            jvm.awaitCompiler();
        }
        // A computation's length follows from the transfer's, so only that is looked at.
        if (firstTrackOfCell.contains(series) && track.tooShort(sample[series])) {
            here = Event.TOO_SHORT;
        }
        return Event.ALL.get((int) rig.team().max(Event.ALL.indexOf(here)));
    }

    private void file(double[] sample, Event event) {
        if (event == Event.TOO_SHORT) {
            log.add(sample);
            log.dropAll(Flaw.UNSETTLED);
        } else if (event == Event.LOST_CORE) {
            log.addFlawed(sample, Flaw.LOST_CORE);
        } else if (event == Event.COMPILATION && log.setAside(Flaw.UNSETTLED) < MOST_UNSETTLED) {
            log.countSetAside(Flaw.UNSETTLED, 1);
        } else {
            if (event != Event.NOTHING) {
                log.note(event == Event.COLLECTION ? Disturbance.COLLECTION : Disturbance.COMPILATION);
            }
            log.add(sample);
        }
    }

    /**
     * Estimates a round's length, once it has stopped falling: large buffers take some twenty rounds to settle in the
     * caches. It is the best of at least three, so that one interruption can't shorten the samples.
     */
    private double roundNanos(Timed series, boolean stepped) {
        rig.jvm().awaitCompiler();
        for (int rounds = 1; ; rounds *= 4) {
            long enough =
                    rounds >= (stepped ? Track.MOST_STEPPED_ROUNDS / 2 : 1 << 20) ? 0 : (long) rig.sampleNanos() / 4;
            rig.core().mark();
            long best = rig.team().max(series.time(rounds));
            if (best / rounds >= PLAINLY_LONG_NANOS
                    && !rig.team().any(rig.core().wasLost())) {
                return (double) best / rounds;
            }
            for (int steady = 0; steady < 2 && best >= enough; ) {
                long nanos = rig.team().max(series.time(rounds));
                steady = nanos < best - best / 100 ? 0 : steady + 1;
                best = Math.min(best, nanos);
            }
            if (best >= enough) {
                return (double) Math.max(1, best) / rounds;
            }
        }
    }

    private Samples samples(int cell, SampleLog.Choice choice) {
        int first = firstTrackOfCell.get(cell);
        List<double[]> nanos = new ArrayList<>();
        for (int series = 0; series < cells.get(cell).series().size(); series++) {
            nanos.add(SampleLog.column(choice.samples(), first + series));
        }
        return new Samples(tracks.get(first).rounds(), nanos, choice.quality());
    }
}
