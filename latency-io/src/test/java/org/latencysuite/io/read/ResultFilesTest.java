package org.latencysuite.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.Formats;
import org.latencysuite.io.Samples;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;

class ResultFilesTest {
    private static final String OSU_LATENCY =
            "# OSU MPI Latency Test v7.4\n# Datatype: MPI_CHAR.\n# Size       Avg Latency(us)\n1     0.25\n1024     1.50\n";

    @TempDir
    Path folder;

    private List<Curve> read(String text) throws IOException {
        return ResultFiles.read(Files.writeString(folder.resolve("results"), text));
    }

    private static Curve.Point point(long bytes, double microseconds) {
        return new Curve.Point(bytes, microseconds, Double.NaN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "csv", "jsonl"})
    void ourFormatsReadAlike(String format) throws IOException {
        Curve curve = read(Samples.text(format)).getFirst();
        assertThat(curve.whole()).isTrue();
        assertThat(curve.points().getFirst().microseconds()).isEqualTo(5.5);
        assertThat(curve.points().getFirst().intervalPercent()).isCloseTo(63.64, within(0.01));
        assertThat(Facts.traits(curve.facts()))
                .isEqualTo(Map.ofEntries(
                        Map.entry("primitive", "send_recv"),
                        Map.entry("datatype", "byte"),
                        Map.entry("segments", "2"),
                        Map.entry("hints", "{a=1, b=2}"),
                        Map.entry("tool", "latency"),
                        Map.entry("binding", "ffm"),
                        Map.entry("mpi", "Some MPI 1"),
                        Map.entry("variables", "UCX_TLS=rc,sm"),
                        Map.entry("transport", "tcp"),
                        Map.entry("hosts", "two")));
    }

    @Test
    void classicGivesTheAverageInMicroseconds() throws IOException {
        assertThat(read(Samples.text("classic")).getFirst().points()).containsExactly(point(1100, 6), point(2, 2000));
    }

    @Test
    void jsonlGivesBackEverything() throws IOException {
        Result result = Samples.result("r1-1", Samples.HOSTILE, true);
        Path file = Files.writeString(folder.resolve("a"), Samples.text(Formats.jsonl(), result, Outcome.ENDED));
        assertThat(ResultFiles.readJsonl(file)).containsExactly(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "classic", "csv", "jsonl"})
    void aSpoiltRowHasNoTimeInAnyFormatAndGivesNoVerdict(String format) throws IOException {
        List<Curve> launches = read(IntStream.range(0, 8)
                .mapToObj(launch -> Samples.withSpoiltRow(Samples.result("r" + launch + "-1", "", false)))
                .map(result -> Samples.text(Formats.named(format), result, Outcome.ENDED))
                .collect(Collectors.joining()));
        assertThat(launches)
                .hasSize(8)
                .allMatch(curve -> curve.whole()
                        && curve.points().size() == 1
                        && curve.spoilt().equals(List.of(2L)));
        Comparison comparison = Comparison.of(launches, launches, 5);
        assertThat(comparison.verdict()).isEqualTo(Verdict.CANNOT_TELL);
        assertThat(comparison.problems()).singleElement().asString().contains("spoilt at 2 B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnuplot", "csv", "jsonl"})
    void aDisturbanceIsNoWarning(String format) throws IOException {
        Curve curve = read(Samples.text(format)).getFirst();
        assertThat(curve.warnings()).containsExactly("A warning.");
        assertThat(curve.disturbances()).containsExactly(Disturbance.COLLECTION);
    }

    @Test
    void aNewerFormatVersionIsRefused() {
        assertThatThrownBy(() -> read(Samples.text("jsonl").replace("\"version\":2", "\"version\":3")))
                .hasMessageContaining("newer latency");
    }

    static Stream<String> cleanFiles() {
        return Stream.concat(Formats.all().stream().map(format -> Samples.text(format.name())), Stream.of(OSU_LATENCY));
    }

    @ParameterizedTest
    @MethodSource("cleanFiles")
    void filesAsPeopleKeepThemReadAsCleanOnes(String text) throws IOException {
        List<Curve> clean = read(text);
        String chatter =
                "\n-----------\n[node1:123] WARNING: no, \"really\", none\n2 more processes have sent help message x / y\n2027-01-02 10:00:00 done\n2 nodes\nn1,n2,n3,n4,n5,n6,n7,n8,n9,n10\n\n";
        assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(clean);
        assertThat(read(chatter + text.replace("\n", chatter))).isEqualTo(clean);
        assertThat(read(text.replaceAll("(?m)^", "[1,0]<stdout>:"))).isEqualTo(clean);
        for (String prefix : List.of(
                "Mon Mar  3 10:00:01 2025[1,0]<stdout>:",
                "[Mon Mar  3 10:00:01 2025][job@1,0]<stdout>: ",
                "2025-03-03T10:00:01.1234567Z ",
                "[2025-03-03 10:00:01] 0: ",
                "Mar 03 10:00:01 ",
                "10:00:01 ",
                "> > ",
                "\u001b[1;32m")) {
            assertThat(read(text.replaceAll("(?m)^", prefix))).as(prefix).isEqualTo(clean);
        }
        assertThat(read(text.replace(' ', '\u00a0'))).isEqualTo(clean);
        assertThat(read(text.stripTrailing())).isEqualTo(clean);
        assertThat(read(text + text.replace("r1-1", "r2-1"))).hasSize(2);
    }

    @ParameterizedTest
    @MethodSource("cleanFiles")
    void aFileCutOffAnywhereGivesOnlyTrueNumbers(String text) throws IOException {
        List<Curve.Point> all = read(text).getFirst().points();
        for (int length = 0; length < text.length() - 1; length++) {
            List<Curve> curves;
            try {
                curves = read(text.substring(0, length));
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("results");
                continue;
            }
            assertThat(all).containsAll(curves.getFirst().points());
            boolean unmarked =
                    text.equals(OSU_LATENCY) && text.substring(0, length).matches("(?s).*(\n|\\.25)");
            assertThat(curves.getFirst().whole() && !unmarked)
                    .as("whole at %d", length)
                    .isFalse();
        }
    }

    @Test
    void aDamagedRowIsAnErrorWithFileAndLine() {
        assertThatThrownBy(() -> read(OSU_LATENCY.replace("0.25", "0,25")))
                .hasMessageContainingAll("results, line 4", "'0,25'");
        assertThatThrownBy(() -> read("shopping list\n")).hasMessageContaining("has no results");
    }

    @Test
    void aSpreadsheetsCsvReadsTheSameOrNamesTheCause() throws IOException {
        String csv = Samples.text("csv");
        List<String> lines = csv.lines().toList();
        Curve resaved = read(String.join("\r\n", lines.get(0), lines.get(2), lines.get(1), ",,,,,,,,,,,,", "")
                        .replace("false", "FALSE")
                        .replace("5.5000", "5.5"))
                .getFirst();
        assertThat(resaved.whole()).isTrue();
        assertThat(resaved.facts()).isEqualTo(read(csv).getFirst().facts());
        assertThatThrownBy(() -> read(csv.replace("\n1100,", "\n1.10E+03,"))).hasMessageContaining("spreadsheet");
        assertThat(read(lines.get(0) + "\n" + lines.get(2) + "\n").getFirst().whole())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"';'|,", "';'|.", "'\t'|,", "'\t'|.", "','|,"})
    void aCsvReadsTheSameWithAnyDelimiterAndDecimalMark(char delimiter, String mark) throws IOException {
        String csv = Samples.text("csv");
        StringBuilder resaved = new StringBuilder();
        try (CSVParser parser = CSVParser.parse(csv, CSVFormat.DEFAULT)) {
            for (CSVRecord row : parser) {
                Object[] cells = row.stream()
                        .map(cell -> cell.matches("\\d+\\.\\d+")
                                ? cell.replace(".", mark)
                                : cell.matches("1100|2") ? cell + mark + "0" : cell)
                        .toArray();
                CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get().printRecord(resaved, cells);
            }
        }
        assertThat(read(resaved.toString())).isEqualTo(read(csv));
    }

    @Test
    void theBandwidthDecidesWhetherATimeHasThousands() throws IOException {
        String header = "bytes;median_us;mb_per_s;ci95_pct;run;benchmark;pattern;primitive;status\n";
        String rest = ";;r-1;1;ping-pong;send_recv;ended\n";
        assertThat(read(header + "2500;1,250;2000" + rest).getFirst().points()).containsExactly(point(2500, 1.25));
        assertThat(read(header + "2500;1.250;2" + rest).getFirst().points()).containsExactly(point(2500, 1250));
        assertThatThrownBy(() -> read(header + "2500;12.500;2000" + rest))
                .hasMessageContainingAll("line 2", "thousands");
    }

    @Test
    void aJsonLineOfAnUnknownTypeIsNeverDroppedInSilence() throws IOException {
        String text = Samples.text("jsonl");
        assertThatThrownBy(() -> read(text.replace("\"row\"", "\"line\"")))
                .hasMessageContainingAll("line 2", "unknown type 'line'");
        assertThat(read(text + "{\"type\":\"weather\"}\n").getFirst().warnings())
                .last()
                .asString()
                .contains("Passed over", "'weather'");
    }
}
