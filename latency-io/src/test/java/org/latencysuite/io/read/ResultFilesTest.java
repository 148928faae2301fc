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
import org.latencysuite.io.internal.Series;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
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
        assertThatThrownBy(() -> read(csv.replace(',', ';'))).hasMessageContaining("semicolons");
        assertThatThrownBy(() -> read(csv.replace("\n1100,", "\n1.10E+03,"))).hasMessageContaining("spreadsheet");
        assertThat(read(lines.get(0) + "\n" + lines.get(2) + "\n").getFirst().whole())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "MPI Latency||Avg Latency(us)  P50 Tail Lat(us)|2.00  9.00|PING_PONG|send_recv|2",
                "MPI Bandwidth||Bandwidth (MB/s)        Validation|500.00  Pass|STREAM|stream|2",
                "MPI Bi-Directional Bandwidth||Bandwidth (MB/s)|500.00|STREAM_DUPLEX|stream_duplex|4",
                "MPI Multiple Bandwidth / Message Rate||MB/s        Messages/s|500.00  500000.00|STREAM|stream|2",
                "MPI_Put Latency|MPI_Win_flush|Latency (us)|2.00|ONE_WAY|put_flush|2",
                "MPI_Get latency|MPI_Win_lock/unlock|Latency (us)|2.00|ONE_WAY|get_lock|2",
                "MPI_Put Latency|MPI_Win_post/start/complete/wait|Latency (us)|2.00|PING_PONG|put_startpost|2",
                "MPI_Get Bandwidth|MPI_Win_flush|Bandwidth (MB/s)|500.00|STREAM|get_flush stream|2",
                "MPI_Accumulate latency|MPI_Win_flush|Latency (us)|2.00|ONE_WAY|accumulate|2"
            })
    void osuProgramsReadAsTheirPattern(
            String title, String epoch, String header, String cells, Pattern pattern, String primitive, double time)
            throws IOException {
        String synchronisation = epoch == null ? "" : "# Synchronization: " + epoch + "\n";
        Curve curve = read("# OSU " + title + " Test v7.5\n" + synchronisation + "# Size    " + header + "\n1000    "
                        + cells + "\n")
                .getFirst();
        assertThat(curve.pattern()).isEqualTo(pattern);
        assertThat(curve.fact("primitive")).isEqualTo(primitive);
        assertThat(curve.points()).containsExactly(point(1000, time));
    }

    @Test
    void imbsTimesGetTheirDigitsFromTheBandwidth() throws IOException {
        Curve curve = read("# Benchmarking PingPong\n#bytes #repetitions t[usec] Mbytes/sec\n8 1000 0.13 63.49\n")
                .getFirst();
        assertThat(curve.points().getFirst().microseconds()).isCloseTo(0.126, within(1e-4));
    }

    @Test
    void shortForeignRunsWithEqualNumbersAreStillSeveralLaunches() throws IOException {
        assertThat(Series.of(read(OSU_LATENCY.repeat(3))).getFirst().launches()).hasSize(3);
        assertThat(Series.of(read(OSU_LATENCY + OSU_LATENCY.replace("MPI Lat", "MPI-CUDA Lat"))))
                .hasSize(2);
    }

    @Test
    void osusCollectivesAreRefused() {
        assertThatThrownBy(() -> read(OSU_LATENCY.replace("MPI Latency", "MPI Allreduce Latency")))
                .hasMessageContaining("not one of OSU's point-to-point");
    }

    @Test
    void imbTablesReadAsTheirPatterns() throws IOException {
        List<Curve> curves = read("""
                # Benchmarking PingPong
                # #processes = 2
                  #bytes #repetitions  t[usec]  Mbytes/sec
                       0         1000     0.10        0.00
                    1000         1000     2.00      500.00
                # Benchmarking Bcast
                  #bytes #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]
                    1000         1000     7.00         7.00         7.00
                # Benchmarking Sendrecv
                  #bytes #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]  Mbytes/sec
                    1000         1000     3.00         4.00         3.50      500.00
                # Benchmarking Biband
                  #bytes #repetitions  Mbytes/sec  Msg/sec
                    1000         1000     400.00    400000
                """);
        assertThat(curves)
                .extracting(Curve::pattern)
                .containsExactly(Pattern.PING_PONG, Pattern.DUPLEX, Pattern.STREAM_DUPLEX);
        assertThat(curves)
                .flatExtracting(Curve::points)
                .containsExactly(point(1000, 2), point(1000, 4), point(1000, 5));
        assertThat(curves).extracting(Curve::whole).containsExactly(true, true, false);
    }

    @Test
    void theCSuitesUnitsAndDoubledSizesAreCorrected() throws IOException {
        String row =
                "# MPI_COMM_WORLD, datatype MPI_INT\n   16   124.05520  100.0  130.0  0.00012  0.00011  +/-  1.50000%\n";
        List<Curve> curves = read("# Communication primitive: MPI_Send/MPI_Recv\n" + row
                + "# Communication primitive: MPI_Isend/MPI_Recv\n" + row);
        assertThat(curves).extracting(Curve::pattern).containsExactly(Pattern.PING_PONG, Pattern.DUPLEX);
        assertThat(curves)
                .extracting(curve -> curve.points().getFirst().bytes())
                .containsExactly(16L, 8L);
        assertThat(curves.getFirst().points().getFirst().microseconds()).isCloseTo(0.123, within(1e-5));
        assertThat(curves.getFirst().fact("datatype")).isEqualTo("int");
    }
}
