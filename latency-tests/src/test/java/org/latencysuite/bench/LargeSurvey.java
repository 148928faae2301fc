package org.latencysuite.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Description;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.tests.Shell;

/** What a survey of 1024 hosts costs to keep and to read. Its pairs are those of a small real one, with new times. */
record LargeSurvey(Shell shell) {
    private static final int RANKS = 1024;
    private static final int PAIRS = RANKS * (RANKS - 1) / 2;
    private static final int SLOW_RANK = 700;

    void run() throws Exception {
        Bench.heading("A synthesised survey of " + RANKS + " ranks");
        shell.latency("run --all-pairs --np 4 --output small.jsonl").succeeded();
        Path file = shell.folder().resolve("large.jsonl");
        synthesise(ResultFiles.readJsonl(shell.folder().resolve("small.jsonl")).subList(0, 6), file);
        System.out.printf("the jsonl file: %d MB  target 150%n", Files.size(file) / 1_000_000);
        command(0, "report", "large.jsonl");
        // A single launch gives no verdict.
        command(4, "compare", "large.jsonl", "large.jsonl");
    }

    private static void synthesise(List<Result> models, Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        ResultStore store = new ResultStore();
        try (ResultSink.Output output = Sinks.file(file).open(null)) {
            for (int first = 0; first < RANKS; first++) {
                for (int second = first + 1; second < RANKS; second++) {
                    Result model = models.get(store.size() % models.size());
                    Result pair = new Result(
                            describe(model.description(), store.size() + 1, first, second, random),
                            rows(model, first == SLOW_RANK || second == SLOW_RANK ? 2 : 1, random),
                            new Outcome(
                                    Outcome.Status.ENDED,
                                    "",
                                    List.copyOf(model.outcome().findings(Finding.StateChange.class))));
                    store.add(pair);
                    output.begin(pair.description());
                    for (Row row : pair.rows()) {
                        output.row(row);
                    }
                    output.end(pair.outcome());
                }
            }
        }
        ManagementFactory.getMemoryMXBean().gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long start = System.nanoTime();
        List<String> findings = new Fabric(store.results(), List.of()).inWords();
        System.out.printf(
                Locale.ROOT,
                "its results, as rank 0 and the launcher each keep them: %d MB of heap%njudging it: %.1f s. %s%n",
                heap / 1_000_000,
                (double) (System.nanoTime() - start) / 1e9,
                String.join(" ", findings));
    }

    private static Description describe(Description model, int number, int first, int second, SplittableRandom random) {
        Description.Run run = model.run();
        SortedMap<String, String> conditions = new TreeMap<>(model.conditions());
        conditions.remove(Facts.CACHE_LINE.name());
        Facts.COPY.put(conditions, random.nextInt(700, 1400) / 1000.0);
        Facts.ARITHMETIC.put(conditions, random.nextInt(1000, 1200) / 1000.0);
        return new Description(
                new Description.Run(
                        run.id(),
                        run.process(),
                        run.launch(),
                        number,
                        PAIRS,
                        run.sizes(),
                        run.started().plusSeconds(number / (RANKS / 2)),
                        run.text()),
                model.subject(),
                List.of(on(first, model.first()), on(second, model.first())),
                model.settings(),
                conditions,
                model.zeroBytes().map(zero -> near(1.5, zero.count(), random)),
                model.notes(),
                model.warnings());
    }

    private static Place on(int rank, Place model) {
        return new Place(rank, "node" + rank, model.cpus(), model.details());
    }

    private static List<Row> rows(Result model, double slowness, SplittableRandom random) {
        List<Row> rows = new ArrayList<>();
        for (Row row : model.rows()) {
            Timing time = near(
                    slowness * (1.5 + (double) row.bytes() / 1e4), row.time().count(), random);
            rows.add(Row.of(
                    row.bytes(),
                    row.rounds(),
                    time,
                    model.description().subject().pattern(),
                    row.quality()));
        }
        return rows;
    }

    private static Timing near(double microseconds, int samples, SplittableRandom random) {
        return Timing.of(DoubleStream.generate(() -> microseconds * random.nextDouble(1, 1.05))
                .limit(samples)
                .toArray());
    }

    private void command(int expectedStatus, String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                "bash",
                "-c",
                "\"$@\" >/dev/null & while s=$(grep VmHWM /proc/$!/status); do p=$s; sleep 0.1; done 2>&-; echo $p; wait $!",
                "peak",
                Shell.LATENCY));
        words.addAll(List.of(arguments));
        long start = System.nanoTime();
        Shell.Done done = shell.start(words).await();
        if (done.status() != expectedStatus) {
            throw new IllegalStateException(arguments[0] + " exited with " + done.status() + ": " + done.err());
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f s, %d MB resident  targets 20 and 1000%n",
                arguments[0],
                (double) (System.nanoTime() - start) / 1e9,
                Long.parseLong(done.out().replaceAll("\\D", "")) * 1024 / 1_000_000);
    }
}
