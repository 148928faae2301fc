package org.latencysuite.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.report.Report;
import org.latencysuite.result.Control;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.ResultSink;

/** Surveys that have too many pairs to be written in full. */
class LargeSurveyTest {
    private static final Row.Quality SPOILT =
            new Row.Quality(Map.of(Flaw.LOST_CORE, 3), List.of(Disturbance.COLLECTION), Optional.of(Flaw.LOST_CORE));

    private static final Outcome CHANGED = new Outcome(
            Outcome.Status.ENDED,
            "",
            List.of(new Finding.StateChange(new Control(Double.NaN, 1, 2), new Control(Double.NaN, 3, 4), 5, 6, 0)));

    @TempDir
    Path folder;

    /** Ranks 2 and 3 have a spoilt row, and rank 5 another transport and operating system. */
    private static List<Result> survey(String run, int ranks, ToDoubleBiFunction<Integer, Integer> time) {
        List<Result> pairs = new ArrayList<>();
        int count = ranks * (ranks - 1) / 2;
        for (int a = 0; a < ranks; a++) {
            for (int b = a + 1; b < ranks; b++) {
                int number = pairs.size() + 1;
                Description description = new Description(
                        new Description.Run(run, run, 1, number, count, 2, Instant.ofEpochSecond(number), "text"),
                        new Description.Subject("send_recv", Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                        List.of(place(a), place(b)),
                        new TreeMap<>(Map.of("arrangement", "all_pairs", "hints", "")),
                        new TreeMap<>(Map.of("transport", b == 5 ? "tcp" : "ucx", "control_copy_us", "1." + a)),
                        Optional.of(Timing.of(0.5)),
                        List.of(),
                        b == 5 ? List.of("It went over TCP.") : List.of());
                List<Row> rows = List.of(
                        row(8, time.applyAsDouble(a, b), Row.Quality.CLEAN),
                        row(1024, 7, a == 2 && b == 3 ? SPOILT : Row.Quality.CLEAN));
                Outcome last = new Outcome(Outcome.Status.ENDED, "", List.of(new Fabric.Coverage(count, 0, 1)));
                pairs.add(
                        new Result(description, rows, number == count ? last : number == 50 ? CHANGED : Outcome.ENDED));
            }
        }
        return pairs;
    }

    private static List<Result> survey(String run) {
        return survey(run, 16, (a, b) -> a + b / 100.0);
    }

    private static Place place(int rank) {
        return new Place(rank, "node" + rank, "0", new TreeMap<>(Map.of("mpi", "M", "os", rank == 5 ? "B" : "A")));
    }

    private static Row row(long bytes, double median, Row.Quality quality) {
        return Row.of(bytes, 9, Timing.of(median / 2, median, 2 * median), Pattern.PING_PONG, quality);
    }

    private static void write(ResultSink.Output output, List<Result> results) throws IOException {
        for (Result result : results) {
            output.begin(result.description());
            for (Row row : result.rows()) {
                output.row(row);
            }
            output.end(result.outcome());
        }
    }

    private Path write(String name, List<Result> results) throws IOException {
        try (ResultSink.Output output = Sinks.file(folder.resolve(name)).open(null)) {
            write(output, results);
        }
        return folder.resolve(name);
    }

    @Test
    void aPairTakesOneShortLineAndReadsAsItWouldInFull() throws IOException {
        List<Result> pairs = survey("r1", 16, (a, b) -> 1 + a + b / 4.0);
        Path file = write("a.jsonl", pairs);
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).hasSize(2 + 16 + 120);
        assertThat(lines.get(3))
                .isEqualTo("{\"type\":\"pair\",\"survey\":1,\"benchmark\":1,\"ranks\":[0,1],\"after_s\":0,"
                        + "\"readings\":[\"1.0\"],\"zero_us\":0.5,\"rows\":[[8,1.25,null,9],[1024,7.0,null,9]]}");
        List<Curve> inBrief = ResultFiles.read(file);
        List<Curve> inFull = ResultFiles.read(
                Files.write(file, pairs.stream().map(ResultWriter::lines).toList()));
        assertThat(inBrief).isEqualTo(inFull).allMatch(Curve::whole);
        for (int i = 0; i < inFull.size(); i++) {
            for (String name : Facts.all().stream().map(fact -> fact.name()).toList()) {
                assertThat(inBrief.get(i).fact(name)).isEqualTo(inFull.get(i).fact(name));
            }
            assertThat(inBrief.get(i).facts()).isEqualTo(inFull.get(i).facts());
            assertThat(inFull.get(i).facts()).isEqualTo(inBrief.get(i).facts());
        }
    }

    @Test
    void resultsComeBackWithTheirMediansAlsoFromAFileThatWasAppendedTo() throws IOException {
        List<Result> both = new ArrayList<>(survey("r1", 16, (_, b) -> b));
        write("a.jsonl", both);
        both.addAll(survey("r2", 15, (a, _) -> a + 1));
        List<Result> read = ResultFiles.readJsonl(write("a.jsonl", both.subList(120, both.size())));
        assertThat(read).hasSameSizeAs(both);
        for (int i = 0; i < read.size(); i++) {
            Result written = both.get(i);
            List<Row> medians = written.rows().stream()
                    .map(row ->
                            Row.of(row.bytes(), 9, Timing.of(row.time().median()), Pattern.PING_PONG, row.quality()))
                    .toList();
            assertThat(read.get(i)).isEqualTo(new Result(written.description(), medians, written.outcome()));
        }
    }

    @Test
    void inMemoryNothingIsLost() {
        ResultStore store = new ResultStore();
        survey("r1").forEach(store::add);
        assertThat(store.results()).isEqualTo(survey("r1"));
    }

    @Test
    void aKillLosesNoRowOfTheCurrentPairOrOfThoseThatWait() throws IOException {
        List<Result> pairs = survey("r1");
        Path file = folder.resolve("a.jsonl");
        try (ResultSink.Output output = Sinks.file(file).open(null)) {
            write(output, pairs.subList(0, 3));
            output.begin(pairs.get(3).description());
            output.row(pairs.get(3).row(8));
            assertThat(ResultFiles.read(file).getLast().points()).hasSize(1);
            // Some of their ranks have been stated, and some haven't.
            output.waiting(pairs.subList(4, 20));
            List<Curve> curves = ResultFiles.read(file);
            assertThat(curves).hasSize(20).filteredOn(Curve::whole).hasSize(3);
            assertThat(curves.subList(4, 20)).allMatch(curve -> curve.points().size() == 2);
            output.row(pairs.get(3).row(1024));
            output.end(Outcome.ENDED);
            write(output, pairs.subList(4, 120));
        }
        assertThat(file).hasSameTextualContentAs(write("b.jsonl", pairs));
    }

    @Test
    void aCutOffLineIsLeftOutAndAMissingOneIsNamed() throws IOException {
        Path file = write("a.jsonl", survey("r1"));
        String text = Files.readString(file);
        List<Curve> cut = ResultFiles.read(Files.writeString(file, text.substring(0, text.length() - 9)));
        assertThat(cut).hasSize(119);
        assertThat(Comparison.of(cut, cut, 5).problems()).anyMatch(problem -> problem.contains("did not finish"));
        Files.writeString(file, text.replaceFirst("\\{\"type\":\"place\",\"rank\":1,.*\n", ""));
        assertThatThrownBy(() -> ResultFiles.read(file)).hasMessageContainingAll("line 3", "place line 1");
    }

    @Test
    void aSingleSlowPairShowsAmongTenThousand() throws IOException {
        List<Curve> a = ResultFiles.read(write("a.jsonl", survey("r1", 142, (_, _) -> 2)));
        List<Curve> b = ResultFiles.read(write("b.jsonl", survey("r2", 142, (x, y) -> x == 21 && y == 99 ? 6 : 2)));
        Comparison comparison = Comparison.of(a, b, 5);
        assertThat(comparison.tables())
                .hasSize(2 * 142)
                .filteredOn(table -> table.lines().getFirst().ratio() > 2.9)
                .extracting(table -> table.name().replaceAll(".*pairs_of=", ""))
                .containsExactly("rank 21 to other hosts, the slowest)", "rank 99 to other hosts, the slowest)");
        assertThat(comparison.verdict()).isEqualTo(Verdict.CANNOT_TELL);
        assertThat(comparison.problems()).anyMatch(problem -> problem.matches(".*rank 3 .*slowest.*spoilt.*"));
        assertThat(Report.html(b))
                .contains("\"ranksPerBlock\":2", "\"20\":\"node20 to node21\"", "[20.0,98.0,8.0,6.0]");
    }
}
