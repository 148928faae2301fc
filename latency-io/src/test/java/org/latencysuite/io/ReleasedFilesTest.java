package org.latencysuite.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.report.Report;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;

/** The files that version 0.1.0 wrote on real ranks. They must never be changed. */
class ReleasedFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/released-0.1.0");

    private static List<Curve> read(String name) throws IOException {
        return ResultFiles.read(FOLDER.resolve(name));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "features|ALONE ALONE",
                "variants|INTERLEAVED INTERLEAVED",
                "pairs|PAIRS PAIRS PAIRS_SUM",
                "survey|ALL_PAIRS ALL_PAIRS ALL_PAIRS ALL_PAIRS_AGAIN ALL_PAIRS_AGAIN"
            })
    void everyFormatOpensWholeAndSaysTheSame(String name, String arrangements) throws IOException {
        List<Curve> exact = read(name + ".jsonl");
        assertThat(exact.stream()
                        .map(curve -> Facts.ARRANGEMENT.in(curve.facts()).name()))
                .containsExactly(arrangements.split(" ", -1));
        for (String format : List.of("jsonl", "csv", "gnuplot")) {
            List<Curve> curves = read(name + "." + format);
            assertThat(curves).hasSameSizeAs(exact).allMatch(Curve::whole);
            for (int i = 0; i < curves.size(); i++) {
                assertThat(Facts.traits(curves.get(i).facts()))
                        .as(format)
                        .isEqualTo(Facts.traits(exact.get(i).facts()));
                assertThat(curves.get(i).fact("process")).matches("r\\p{XDigit}{16}");
                assertThat(curves.get(i).points().getLast().microseconds())
                        .isCloseTo(exact.get(i).points().getLast().microseconds(), withinPercentage(0.1));
                assertThat(words(curves.get(i))).isEqualTo(words(exact.get(i)));
            }
            assertThat(Report.html(curves)).contains("send_recv");
        }
    }

    private static String words(Curve curve) {
        return String.join(" ", new Outcome(Outcome.Status.ENDED, "", curve.findings()).findingsInWords());
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1.jsonl", "features.jsonl"})
    void samplesOverlapAndTailsComeBack(String name) throws IOException {
        assertThat(ResultFiles.readJsonl(FOLDER.resolve(name)).stream().flatMap(result -> result.rows().stream()))
                .hasSize(4)
                .allMatch(row -> row.time().count() == 6
                        && row.overlap().orElseThrow().together().count() == 6
                        && row.tail().orElseThrow().p50() > 0);
    }

    @Test
    void findingsAndOutcomesComeBack() throws IOException {
        List<Result> results = ResultFiles.readJsonl(FOLDER.resolve("refined.jsonl"));
        assertThat(results.getFirst().outcome().findingsInWords().getLast())
                .startsWith("4041 to 8192 bytes: the time jumps");
        assertThat(results.getLast().outcome().status()).isEqualTo(Outcome.Status.UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void aRunAppendsToEachAndLosesNothing(String format, @TempDir Path folder) throws IOException {
        Path released = FOLDER.resolve("features." + format);
        Path appended = Files.copy(released, folder.resolve("old." + format));
        Result result = Samples.withSpoiltRow(Samples.result("r1-1", "", false));
        Samples.write(Sinks.file(appended), result);
        Samples.write(Sinks.file(folder.resolve("new." + format)), result);
        assertThat(appended).content(UTF_8).startsWith(Files.readString(released));
        List<Curve> curves = ResultFiles.read(appended);
        assertThat(curves).hasSize(3).allMatch(Curve::whole);
        assertThat(curves.getLast())
                .usingRecursiveComparison()
                .withEqualsForType(Double::equals, Double.class)
                .ignoringFields("file")
                .isEqualTo(ResultFiles.read(folder.resolve("new." + format)).getFirst());
        if (format.equals("csv")) {
            assertThat(CSVFormat.DEFAULT.parse(Files.newBufferedReader(appended)).stream()
                            .map(CSVRecord::size)
                            .distinct())
                    .as("a spreadsheet still sees one table")
                    .hasSize(1);
        }
    }
}
