package org.latencysuite.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.internal.Series;
import org.latencysuite.result.Pattern;

/** The output of other programs. */
class PeerFilesTest {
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

    private static double firstTime(Curve curve) {
        return curve.points().getFirst().microseconds();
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
                "Latency||Latency (us)|2.00|PING_PONG|send_recv|2",
                "Bi-Bandwidth||Bandwidth (MB/s)|500.00|STREAM_DUPLEX|stream_duplex|4",
                "MPI-CUDA Latency||Latency (us)|2.00|PING_PONG|send_recv|2",
                "MPI Latency Persistent||Latency (us)|2.00|PING_PONG|persistent|2",
                "MPI Multi Latency||Latency (us)|2.00|PING_PONG|send_recv|2",
                "MPI Multi-threaded Latency||Latency (us)|2.00|PING_PONG|send_recv|2",
                "MPI Broadcast Latency||Avg Latency(us) Iterations P50 Tail Lat(us)|2.00 100 3.00|COLLECTIVE|bcast|2",
                "MPI All-to-Allv Personalized Exchange Latency||Avg Latency(us)|2.00|COLLECTIVE|alltoallv|2",
                "MPI Neighborhood All-to-All Personalized Exchange Latency||Avg Latency(us)|2.00|COLLECTIVE|neighbor_alltoall|2",
                "MPI Allreduce Persistent Latency||Avg Latency(us)|2.00|COLLECTIVE|allreduce_persistent|2",
                "MPI Non-blocking Reduce Latency||Overall(us)   Compute(us)   Pure Comm.(us)   Overlap(%)|9.00 8.00 2.00 50.00|COLLECTIVE|ireduce|2",
                "One Sided MPI_Put latency||Latency (us)|2.00|PING_PONG|put_startpost|2",
                "MPI_Get latency with Passive Synchronization||Latency (us)|2.00|ONE_WAY|get_lock|2",
                "MPI_Put Bi-directional Bandwidth|MPI_Win_fence|Bandwidth (MB/s)|500.00|STREAM_DUPLEX|put_winfence stream_duplex|4",
                "MPI_Get_accumulate latency|MPI_Win_flush|Latency (us)|2.00|ONE_WAY|get_accumulate|2",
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
        assertThat(curve.points())
                .extracting(Curve.Point::bytes, Curve.Point::microseconds)
                .containsExactly(tuple(1000L, time));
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
                .containsExactly(Pattern.PING_PONG, Pattern.COLLECTIVE, Pattern.DUPLEX, Pattern.STREAM_DUPLEX);
        assertThat(curves).map(PeerFilesTest::firstTime).containsExactly(2.0, 7.0, 4.0, 5.0);
        assertThat(curves).extracting(Curve::whole).containsExactly(true, true, true, false);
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

    @Test
    void theCSuitesHalfExchangesAreDoubledAndOneNamedHostIsNotTwo() throws IOException {
        String row = "   16   124.05520  100.0  130.0  0.00012  0.00011  +/-  1.50000%\n";
        for (String calls : List.of("MPI_Sendrecv", "MPI_Send/MPI_Irecv")) {
            Curve curve = read("#Sender is a\n# Communication primitive: " + calls + "\n" + row)
                    .getFirst();
            assertThat(firstTime(curve)).isCloseTo(0.246, within(1e-5));
            assertThat(curve.fact("hosts")).isEmpty();
        }
    }

    @Test
    void aJobsLogGivesWhatIsKnownAndNamesTheRest() throws IOException {
        List<Curve> curves = read(PeerSamples.JOB_LOG);
        assertThat(curves)
                .extracting(
                        curve -> curve.fact("primitive"),
                        curve -> curve.fact("datatype"),
                        curve -> curve.points().size(),
                        PeerFilesTest::firstTime)
                .containsExactly(
                        tuple("send_recv", "byte", 2, 1.25),
                        tuple("send_recv", "int", 1, 1.75),
                        tuple("allreduce", "float", 1, 6.5),
                        tuple("barrier", "byte", 1, 4.5),
                        tuple("stream", "derived from byte", 1, 0.25));
        assertThat(curves.get(2).points().getFirst().others())
                .isEqualTo(Map.of("rank_min_us", 6.0, "rank_max_us", 7.0, "p99_us", 9.0));
        assertThat(curves).allMatch(Curve::whole);
        assertThat(curves.getFirst().warnings()).singleElement().asString().contains("OpenSHMEM", "no known header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Fail", "failed"})
    void aRowThatFailedItsValidationIsNoResult(String word) throws IOException {
        Curve curve = read("# OSU MPI Latency Test v7.4\n# Size   Latency (us)   Validation\n1  0.50  Pass\n2  0.60  "
                        + word + "\n")
                .getFirst();
        assertThat(curve.points()).containsExactly(point(1, 0.5));
        assertThat(curve.whole()).isFalse();
        assertThat(curve.warnings()).anyMatch(warning -> warning.contains("validation failed at 2 bytes"));
    }

    @Test
    void aDevicesProgramThatDoesNotSayWhereItsBuffersWereGetsAWarning() throws IOException {
        assertThat(read(OSU_LATENCY.replace("MPI Lat", "MPI-CUDA Lat"))
                        .getFirst()
                        .warnings())
                .singleElement()
                .asString()
                .contains("on a device");
    }

    @Test
    void aColumnThatIsNotUnderstoodIsNeverATime() {
        assertThatThrownBy(() -> read(OSU_LATENCY.replace("Avg Latency(us)", "Latency (ms)")))
                .hasMessageContainingAll("no results", "Passed over");
    }

    @Test
    void pythonsAndNetpipesFilesRead() throws IOException {
        assertThat(read("# OMB Python MPI Latency Test\n# Size (B)      Latency (us)\n0   1.00\n8   1.50\n")
                        .getFirst()
                        .points())
                .containsExactly(point(8, 1.5));
        List<Curve> runs = read(PeerSamples.NETPIPE.repeat(2));
        assertThat(runs).hasSize(2);
        assertThat(firstTime(runs.getFirst())).isCloseTo(0.254, within(1e-6));
    }

    @Test
    void whatMakesATableUnlikeOthersKeepsItApart() throws IOException {
        String title = "# OSU MPI Multiple Bandwidth / Message Rate Test v7.5\n";
        String table = "# Size    MB/s    Messages/s\n8   80.00   10000000.00\n";
        String onePair = title + "# [ pairs: 1 ] [ window size: 64 ]\n" + table;
        String eightPairs = onePair.replace("pairs: 1", "pairs: 8");
        assertThat(Series.of(read(onePair + eightPairs + onePair.replace("64", "32")
                        + title + "# Send Buffer on DEVICE (D) and Receive Buffer on HOST (H)\n" + table
                        + title + "# Send Buffer on DEVICE (D) and Receive Buffer on DEVICE (D)\n" + table
                        + "# Number of Sender threads: 2\n" + OSU_LATENCY
                        + "# Number of Sender threads: 4\n" + OSU_LATENCY)))
                .hasSize(7);
        assertThat(Comparison.of(read(onePair), read(eightPairs), 5).tables()).isEmpty();
        String sendrecv =
                "# Benchmarking Sendrecv\n# #processes = 2\n#bytes #repetitions t_min[usec] t_max[usec] t_avg[usec]\n8 10 1.00 1.00 1.00\n";
        assertThat(Comparison.of(read(sendrecv), read(sendrecv), 5).tables()).hasSize(1);
        assertThat(Comparison.of(read(sendrecv), read(sendrecv.replace("= 2", "= 256")), 5)
                        .tables())
                .isEmpty();
    }

    @Test
    void imbsOtherProgramsRead() throws IOException {
        List<Curve> curves = read(PeerSamples.IMB);
        assertThat(curves)
                .extracting(
                        curve -> curve.fact("primitive"),
                        Curve::pattern,
                        curve -> curve.points().getFirst().bytes(),
                        PeerFilesTest::firstTime)
                .containsExactly(
                        tuple("barrier", Pattern.COLLECTIVE, 0L, 2.0),
                        tuple("reduce_scatter_block", Pattern.COLLECTIVE, 32L, 3.5),
                        tuple("put_winfence stream", Pattern.STREAM, 4L, 3.0),
                        tuple("put_winfence", Pattern.ONE_WAY, 4L, 5.0),
                        tuple("get_flush_duplex", Pattern.DUPLEX, 4L, 6.0));
        assertThat(curves).allMatch(Curve::whole);
        assertThat(curves.get(1).warnings()).hasSize(2).first().asString().contains("out-of-mem");
        assertThat(curves.getFirst().warnings()).singleElement().asString().contains("Truly_passive_put");
    }

    @Test
    void oldImbsMegabyteIsTwoToTheTwenty() throws IOException {
        String table = "# Benchmarking PingPong\n#bytes #repetitions t[usec] Mbytes/sec\n8 1000 0.10 76.29\n";
        assertThat(firstTime(read("#    Intel (R) MPI Benchmark Suite V3.2.3, MPI-1 part\n" + table)
                        .getFirst()))
                .isCloseTo(0.1, within(1e-4));
    }

    @Test
    void aPeersCollectiveIsComparedWithOurMeanOverTheRanks() throws IOException {
        List<Curve> ours = read(
                "bytes,median_us,rank_mean_us,ranks,ci95_pct,run,benchmark,pattern,primitive,status\n8,9.0,6.5,4,,r-1,1,collective,allreduce,ended\n");
        List<Curve> osu = read("# OSU MPI Allreduce Latency Test v5.9\n# Size   Avg Latency(us)\n8   6.50\n");
        Comparison comparison = Comparison.of(ours, osu, 5);
        assertThat(comparison.tables().getFirst().lines().getFirst().ratio()).isEqualTo(1);
        assertThat(comparison.notes()).anyMatch(note -> note.contains("number of ranks"));
        assertThat(Comparison.of(ours, ours, 5)
                        .tables()
                        .getFirst()
                        .lines()
                        .getFirst()
                        .a())
                .isCloseTo(9, within(1e-9));
        String imb =
                "# Benchmarking Allreduce\n# #processes = 4\n#bytes #repetitions t_min[usec] t_max[usec] t_avg[usec]\n8 10 1.00 20.00 13.00\n";
        assertThat(Comparison.of(ours, read(imb), 5)
                        .tables()
                        .getFirst()
                        .lines()
                        .getFirst()
                        .ratio())
                .isCloseTo(2, within(1e-9));
        assertThat(Comparison.of(ours, read(imb.replace("= 4", "= 8")), 5).tables())
                .isEmpty();
    }
}
