package org.latencysuite.io.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.latencysuite.BenchmarkException;
import org.latencysuite.io.compare.Criteria;
import org.latencysuite.io.compare.Versus;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.workload.Costs;
import org.latencysuite.result.Result;

/**
 * Searches settings for those that make a workload's total time shortest. Each value gets a launch, the better half of
 * those that gain get more, and the best are combined. What comes of that is recommended only if it beats the defaults
 * in a fresh {@link Versus}, so that luck in the search recommends nothing. It is immutable, and changes no file of
 * MPI's.
 */
public final class Tuner {
    /** The time after which it ends, unless another is set. */
    public static final Duration USUAL_TIME_LIMIT = Duration.ofMinutes(2);

    /** A candidate that looks no better than this is dropped. It is below the threshold, since a launch scatters. */
    private static final double PROMISING = 0.97;

    private static final int ROUNDS = 3;

    /** How many launches the final comparison is sure of, if the limit allows: six blocks. */
    private static final int LAUNCHES_TO_CONFIRM = 12;

    private final Launcher launcher;
    private final List<Knob> knobs;
    private final Duration timeLimit;
    private final Optional<Path> output;

    /** Makes one launch of the workload. */
    @FunctionalInterface
    public interface Launcher {
        /** Returns its results with these variables set, or throws if it crashes, hangs or corrupts data. */
        List<Result> launch(Map<String, String> variables) throws IOException, InterruptedException;
    }

    private record Candidate(Knob knob, SortedMap<String, String> variables) {}

    private Tuner(Launcher launcher, List<Knob> knobs, Duration timeLimit, Optional<Path> output) {
        this.launcher = launcher;
        this.knobs = List.copyOf(knobs);
        this.timeLimit = timeLimit;
        this.output = output;
    }

    /** Tunes what a launcher runs. Where that is no {@code Workload}, each of its sizes counts once. */
    public static Tuner of(Launcher launcher) {
        return new Tuner(launcher, List.of(), USUAL_TIME_LIMIT, Optional.empty());
    }

    /** Adds a setting to try. Without any, it takes a short list for the MPI and the workload. */
    public Tuner vary(Knob knob) {
        return new Tuner(
                launcher, Stream.concat(knobs.stream(), Stream.of(knob)).toList(), timeLimit, output);
    }

    /** Sets the time within which the last launch is to end. The first is always made. */
    public Tuner timeLimit(Duration limit) {
        if (!limit.isPositive()) {
            throw new IllegalArgumentException("The time limit must be above 0 seconds.");
        }
        return new Tuner(launcher, knobs, limit, output);
    }

    /** Stores the final comparison, if there is one, in a new {@code jsonl} file. */
    public Tuner output(Path file) {
        return new Tuner(launcher, knobs, timeLimit, Optional.of(file));
    }

    /**
     * Runs it, and tells {@code progress} what comes next.
     *
     * @throws BenchmarkException if the workload can't be measured with the defaults
     */
    public Tuning run(Consumer<String> progress) throws IOException, InterruptedException {
        return run(progress, System::nanoTime);
    }

    Tuning run(Consumer<String> progress, LongSupplier clock) throws IOException, InterruptedException {
        long end = clock.getAsLong() + timeLimit.toNanos();
        Trials trials = new Trials(launcher, clock);
        BooleanSupplier hasTime = () -> end - clock.getAsLong()
                > Math.min(timeLimit.toNanos() / 2, LAUNCHES_TO_CONFIRM * trials.nanosPerLaunch())
                        + trials.nanosPerLaunch();
        progress.accept("Launching with the defaults");
        List<Curve> first = trials.launchDefaults();
        for (int tries = 1;
                tries < ROUNDS && Double.isNaN(Costs.of(first).orElseThrow().seconds());
                tries++) {
            first = trials.launchDefaults();
        }
        Costs costs = Costs.of(first).orElseThrow();
        if (Double.isNaN(costs.seconds())) {
            throw new BenchmarkException(
                    "With the defaults, " + costs.inWords().getFirst().replaceFirst("^Some", "some"), false, null);
        }
        List<Candidate> all = (knobs.isEmpty() ? UsualKnobs.of(first.getFirst().facts(), costs) : knobs)
                .stream()
                        .flatMap(knob -> knob.values().stream().map(value -> new Candidate(knob, knob.setTo(value))))
                        .toList();
        Set<Candidate> tried = new HashSet<>();
        List<Candidate> best = combine(sift(all, tried, trials, hasTime, progress), trials, hasTime, progress);
        Tuning.Search search = new Tuning.Search(all.size(), tried.size(), trials.dropped());
        if (best.isEmpty()) {
            return Tuning.keepingDefaults(search);
        }
        SortedMap<String, String> settings = variablesOf(best);
        progress.accept("Holding " + Tuning.inWords(settings) + " against the defaults");
        return Confirmation.run(
                launcher,
                settings,
                best.stream().map(Candidate::knob).toList(),
                search,
                Duration.ofNanos(Math.max(1, end - clock.getAsLong())),
                output);
    }

    /** Returns the candidates that still look like a gain, the best first. */
    private static List<Candidate> sift(
            List<Candidate> all,
            Set<Candidate> tried,
            Trials trials,
            BooleanSupplier hasTime,
            Consumer<String> progress)
            throws InterruptedException {
        Comparator<Candidate> byRatio = Comparator.comparingDouble(candidate -> trials.ratioOf(candidate.variables));
        List<Candidate> left = all;
        for (int round = 0; round < ROUNDS && !left.isEmpty() && hasTime.getAsBoolean(); round++) {
            for (Candidate candidate : round == 0 ? left : left.subList(0, Math.ceilDiv(left.size(), 2))) {
                for (int tries = 0;
                        hasTime.getAsBoolean()
                                && !trials.dropped().containsKey(candidate.variables)
                                && (tries == 0
                                        || (tries < ROUNDS && Double.isNaN(trials.ratioOf(candidate.variables))));
                        tries++) {
                    progress.accept("Trying " + Tuning.inWords(candidate.variables));
                    tried.add(candidate);
                    trials.launchCandidate(candidate.variables);
                }
            }
            if (round == 0 && hasTime.getAsBoolean()) {
                // A slow first launch of the defaults would flatter every candidate.
                trials.launchDefaults();
            }
            left = left.stream()
                    .filter(candidate -> trials.ratioOf(candidate.variables) < PROMISING)
                    .sorted(byRatio)
                    .toList();
            if (left.size() == 1) {
                break;
            }
        }
        return left;
    }

    /** Starts with the best, and adds the best value of each other setting that still gains beside it. */
    private static List<Candidate> combine(
            List<Candidate> gaining, Trials trials, BooleanSupplier hasTime, Consumer<String> progress)
            throws InterruptedException {
        List<Candidate> chosen = new ArrayList<>(gaining.subList(0, Math.min(1, gaining.size())));
        Set<Knob> seen = new HashSet<>();
        for (Candidate candidate : gaining) {
            if (!seen.add(candidate.knob) || chosen.contains(candidate)) {
                continue;
            }
            SortedMap<String, String> both = variablesOf(
                    Stream.concat(chosen.stream(), Stream.of(candidate)).toList());
            BooleanSupplier gains =
                    () -> trials.ratioOf(both) < trials.ratioOf(variablesOf(chosen)) / Criteria.USUAL.limit();
            int launches = 0;
            while (launches < ROUNDS && hasTime.getAsBoolean() && (launches == 0 || gains.getAsBoolean())) {
                progress.accept("Trying " + Tuning.inWords(both));
                trials.launchCandidate(both);
                launches++;
            }
            if (launches == ROUNDS && gains.getAsBoolean()) {
                chosen.add(candidate);
            }
        }
        return chosen;
    }

    private static SortedMap<String, String> variablesOf(List<Candidate> candidates) {
        SortedMap<String, String> variables = new TreeMap<>();
        candidates.forEach(candidate -> variables.putAll(candidate.variables));
        return variables;
    }
}
