package org.latencysuite.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Replay;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Result;
import org.latencysuite.result.Timing;
import org.latencysuite.tests.Shell;

/** How often, and how soon, comparisons of real launches come out right. */
record Decisions(Shell shell) {
    private static final int TRIALS = 100;
    private static final int RECORDING_SECONDS = 720;
    private static final Set<Long> SIZES = Set.of(8L, 1024L, 65_536L, 1_048_576L);
    private static final int OSU_LAUNCHES = 45;

    /** A hundred live comparisons would take hours, so each is replayed from another point of one long recording. */
    void versus() throws Exception {
        Bench.heading("latency versus, in " + TRIALS + " replays of " + RECORDING_SECONDS + " s of real launches");
        Files.deleteIfExists(shell.folder().resolve("recording.jsonl"));
        long start = System.nanoTime();
        // No size that is equal can be shown to be within this threshold, so it uses all its time.
        shell.withLimit(Duration.ofSeconds(2L * RECORDING_SECONDS))
                .latency(
                        "versus --threshold 0.001 --every-size --output recording.jsonl --time-limit "
                                + RECORDING_SECONDS,
                        "--side=plain:",
                        "--side=slowed: 'LD_PRELOAD=" + shell.compile("slowdown") + "'");
        double seconds = (System.nanoTime() - start) / 1e9;
        Path recording = shell.folder().resolve("recording.jsonl");
        Map<String, List<Result>> sides = ResultFiles.readJsonl(recording).stream()
                .collect(Collectors.groupingBy(
                        launch -> launch.description().conditions().get("side")));
        System.out.print(shell.latency("compare --threshold 5 recording.jsonl").out());
        List<Result> plain = sides.get("plain");
        double perLaunch = seconds / (2 * plain.size());
        Random random = new Random(1);
        List<Replay.Trial> equal = new ArrayList<>();
        List<Replay.Trial> slowed = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            int from = trial * plain.size() / TRIALS;
            Iterator<Result> both = ring(plain, from);
            equal.add(Replay.of(both, both, perLaunch, random));
            slowed.add(Replay.of(ring(plain, from), ring(sides.get("slowed"), from), perLaunch, random));
        }
        System.out.printf(Locale.ROOT, "%d blocks, %.2f s a launch%n", plain.size(), perLaunch);
        print("equal sides", equal);
        print("10% slower at 64 KiB", slowed);
        Files.copy(
                recording,
                Shell.CHECKOUT.resolve("latency-tests/target/recording.jsonl"),
                StandardCopyOption.REPLACE_EXISTING);
    }

    /** The usual recipe: the medians of some launches, and a verdict wherever they are more than 5% apart. */
    void osu() throws Exception {
        Bench.heading("The same decisions from osu_latency on MVAPICH, with a tolerance of 5%");
        Commands commands = new Commands(shell);
        Path slowdown = commands.compileFor("mvapich", "slowdown");
        String program = Commands.OSU + "/pt2pt/osu_latency";
        List<Curve> plain = new ArrayList<>();
        List<Curve> slowed = new ArrayList<>();
        long start = System.nanoTime();
        for (int i = 0; i < OSU_LAUNCHES; i++) {
            plain.addAll(commands.read(commands.under("mvapich", program, "-m 8:1048576")));
            slowed.addAll(commands.read(
                    commands.under("mvapich", "env", "LD_PRELOAD=" + slowdown + " " + program + " -m 8:1048576")));
        }
        double perLaunch = (System.nanoTime() - start) / 1e9 / (2 * OSU_LAUNCHES);
        Random random = new Random(1);
        for (int launches : new int[] {1, 5, 15}) {
            List<Replay.Trial> equal = new ArrayList<>();
            List<Replay.Trial> slower = new ArrayList<>();
            for (int trial = 0; trial < TRIALS; trial++) {
                int from = random.nextInt(OSU_LAUNCHES - 2 * launches);
                List<Curve> both = new ArrayList<>(plain.subList(from, from + 2 * launches));
                Collections.shuffle(both, random);
                double seconds = 2 * launches * perLaunch;
                equal.add(new Replay.Trial(
                        byTolerance(both.subList(0, launches), both.subList(launches, 2 * launches)), seconds));
                slower.add(new Replay.Trial(
                        byTolerance(plain.subList(from, from + launches), slowed.subList(from, from + launches)),
                        seconds));
            }
            print(launches + " a side, equal", equal);
            print(launches + " a side, 10% slower at 64 KiB", slower);
        }
    }

    /** Every fourth set has a real regression: without Open MPI's fast boxes, 8 B takes 1.3 to 2 times as long. */
    void storedSets() throws Exception {
        Bench.heading("compare, on sets of ten launches that ran one set after the other");
        List<List<Curve>> equal = new ArrayList<>();
        List<List<Curve>> slower = new ArrayList<>();
        for (int i = 1; i <= 16; i++) {
            Shell in = i % 4 == 0 ? shell.with("OMPI_MCA_btl_vader_fbox_max", "0") : shell;
            (i % 4 == 0 ? slower : equal)
                    .add(new Commands(shell).read(in.latency("run --sizes 8,1K,64K,1M --launches 10")));
        }
        System.out.println("equal sets: " + verdicts(equal, equal));
        System.out.println("a regression: " + verdicts(equal, slower));
    }

    private static Map<Verdict, Integer> verdicts(List<List<Curve>> baselines, List<List<Curve>> candidates) {
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        for (List<Curve> a : baselines) {
            candidates.stream()
                    .filter(b -> !b.equals(a))
                    .forEach(b -> verdicts.merge(Comparison.of(a, b, 5).verdict(), 1, Integer::sum));
        }
        return verdicts;
    }

    private static Verdict byTolerance(List<Curve> a, List<Curve> b) {
        DoubleSummaryStatistics ratios = SIZES.stream()
                .mapToDouble(bytes -> median(b, bytes) / median(a, bytes))
                .summaryStatistics();
        return ratios.getMax() > 1.05 ? Verdict.SLOWER : ratios.getMin() < 1 / 1.05 ? Verdict.FASTER : Verdict.SAME;
    }

    private static double median(List<Curve> launches, long bytes) {
        return Timing.of(launches.stream()
                        .flatMap(launch -> launch.points().stream())
                        .filter(point -> point.bytes() == bytes)
                        .mapToDouble(Curve.Point::microseconds)
                        .toArray())
                .median();
    }

    private static Iterator<Result> ring(List<Result> launches, int from) {
        return IntStream.iterate(from, i -> (i + 1) % launches.size())
                .mapToObj(launches::get)
                .iterator();
    }

    private static void print(String what, List<Replay.Trial> trials) {
        System.out.printf(
                Locale.ROOT,
                "%-34s in a median of %5.1f s: %s%n",
                what,
                Timing.of(trials.stream().mapToDouble(Replay.Trial::seconds).toArray())
                        .median(),
                trials.stream()
                        .collect(Collectors.groupingBy(Replay.Trial::verdict, TreeMap::new, Collectors.counting())));
    }
}
