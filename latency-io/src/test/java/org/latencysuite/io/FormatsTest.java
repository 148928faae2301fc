package org.latencysuite.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.result.Control;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Result;

class FormatsTest {
    private static List<String> rows(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.replaceAll(" +", " "))
                .toList();
    }

    private static List<CSVRecord> records(String text) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(text))
                .getRecords();
    }

    @Test
    void gnuplotHasItsColumnsInAnyLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            String text = Samples.text("gnuplot");
            assertThat(text.replaceAll(" +", " "))
                    .contains("\n# bytes avg_us min_us max_us stddev_us median_us ci95_pct mb_per_s samples\n");
            assertThat(rows(text))
                    .containsExactly(
                            "1100 6.0000 1.0000 15.0000 4.0825 5.5000 63.64 200.00 10",
                            "2 2000.0000 2000.0000 2000.0000 NaN 2000.0000 NaN 0.001000 1");
            assertThat(text)
                    .contains(
                            "# zero-byte latency: 0.1250 us",
                            "# warning: A warning.",
                            "collection fell inside",
                            "20 since the rounds had not settled",
                            "within this launch")
                    .endsWith("# ended\n");
        } finally {
            Locale.setDefault(before);
        }
    }

    /** A change to one of these files is a change of format, which users' scripts see. */
    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void eachFormatIsWrittenAsItsGoldenFileHasIt(String name) throws IOException {
        Format format = Formats.named(name);
        Control state = new Control(Double.NaN, 0.7, 1.1);
        Outcome outcome = new Outcome(
                Outcome.Status.ENDED,
                "",
                List.of(
                        new Piece(2, 1100, Double.NaN, 0.5, 200),
                        new Finding.StateChange(state, new Control(Double.NaN, 0.7, 2), 1, 4, 0)));
        String text = Samples.text(format, Samples.withSpoiltRow(Samples.result("r1-1", "a, \"text\"", true)), outcome);
        assertThat(text).isEqualTo(Files.readString(Path.of("src/test/resources/golden." + name)));
    }

    @Test
    void featuresAddColumnsAtTheEnd() {
        String text = Samples.text(Formats.gnuplot(), Samples.result("r", "", true), Outcome.ENDED);
        assertThat(rows(text).getFirst()).endsWith(" 200.00 10 5.0000 8.0000 50.0 5.0000 6.0000 7.0000 NaN 9.0000 500");
    }

    @Test
    void classicHasMebibytesAndMilliseconds() {
        assertThat(rows(Samples.text("classic")).getFirst())
                .isEqualTo(" 1100 174.84029 69.93612 1049.04175 0.00600000 0.00100000 +/-68.04138%");
        String withOverlap = Samples.text(Formats.classic(), Samples.result("r", "", true), Outcome.ENDED);
        assertThat(rows(withOverlap).getFirst()).endsWith(" 0.00800000 0.00800000 77 +/-0.00000%");
    }

    @Test
    void csvIdentifiesEachRowAndMarksTheLast() throws IOException {
        List<CSVRecord> records = records(Samples.text("csv"));
        assertThat(records.getFirst().toList())
                .startsWith(
                        "1100", "6.0000", "1.0000", "15.0000", "4.0825", "5.5000", "63.64", "200.00", "10", "", "", "");
        assertThat(records.getFirst().toMap())
                .containsAllEntriesOf(Map.of(
                        "run",
                        "r1-1",
                        "launch",
                        "1",
                        "primitive",
                        "send_recv",
                        "binding",
                        "ffm",
                        "second_rank",
                        "1",
                        "segments",
                        "2",
                        "status",
                        ""));
        assertThat(records.getLast().toMap()).containsAllEntriesOf(Map.of("ci95_pct", "", "status", "ended"));
    }

    @Test
    void aUsersTextStaysText() throws IOException {
        Result result = Samples.result("r", Samples.HOSTILE, false);
        assertThat(rows(Samples.text(Formats.gnuplot(), result, Outcome.ENDED))).hasSize(2);
        assertThat(rows(Samples.text(Formats.classic(), result, Outcome.ENDED))).hasSize(2);
        assertThat(records(Samples.text(Formats.csv(), result, Outcome.ENDED)))
                .hasSize(2)
                .allMatch(row -> row.get("description").startsWith("'=1+1,\"x\" 8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void aFailedBenchmarkIsNotMarkedAsEnded(String format) {
        String text = Samples.text(
                Formats.named(format), Samples.result("r", "", false), new Outcome(Outcome.Status.FAILED, "why"));
        assertThat(text).doesNotContain("ended").contains("failed");
    }

    @ParameterizedTest
    @CsvSource({"a.csv,csv", "A.JSONL,jsonl", "a.out,gnuplot", "a.json,jsonl", "csv,gnuplot"})
    void anExtensionChoosesTheFormat(String file, String format) {
        assertThat(Formats.forFile(Path.of(file)).name()).isEqualTo(format);
    }
}
