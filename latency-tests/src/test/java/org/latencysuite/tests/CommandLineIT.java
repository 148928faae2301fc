package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.latencysuite.tests.Shell.LATENCY;
import static org.latencysuite.tests.Shell.QUICK;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Installation;
import org.latencysuite.result.Result;
import org.latencysuite.spi.ResultSink;

/** The command, as a user meets it. */
final class CommandLineIT {
    private final Path folder;
    private final Shell shell;

    CommandLineIT(@TempDir Path folder) {
        this.folder = folder;
        this.shell = new Shell(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffm", "ompi-java"})
    void basicPrints48RowsAndNoNoise(String binding) throws Exception {
        Shell.assumeBinding(binding);
        Shell.Done done = shell.latency("basic --binding " + binding).succeeded();
        assertThat(done.rows()).hasSize(48).allMatch(row -> row.split(" +", -1).length == 9);
        assertThat(done.out())
                .contains("# binding: " + binding, "# zero-byte latency: ")
                .endsWith("# ended\n")
                .doesNotContain("warning", "precondition", "tcp://");
        assertThat(done.err()).isEmpty();

        Files.writeString(folder.resolve("data"), done.out() + "\n\n" + done.out());
        String plot =
                "set terminal dumb; set logscale; plot 'data' index 1 using 1:6; stats 'data' nooutput; print STATS_records, STATS_blocks";
        assertThat(shell.run(
                                Shell.assumeProgram("gnuplot").toString(),
                                "-e",
                                plot.replace("stats", "unset logscale; stats"))
                        .succeeded()
                        .err())
                .isEqualTo("96 2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffm", "ompi-java"})
    void itIsARankUnderTheUsersMpirun(String binding) throws Exception {
        Shell.assumeBinding(binding);
        Shell.Done done = shell.mpirun(2, LATENCY, "run", "--sizes", "8,1K", "--format", "csv", "--binding", binding)
                .succeeded();
        assertThat(done.rows()).hasSize(2).allMatch(row -> row.contains("," + binding + ","));
        assertThat(done.err()).isEmpty();
    }

    @Test
    void aTerminalShowsProgressAndThreeClosingLines() throws Exception {
        String script = Shell.assumeProgram("script").toString();
        String screen = shell.with("TERM", "xterm")
                .with("L", LATENCY)
                .run(script, "-qec", "\"$L\" run --sizes 1:8 > rows", "/dev/null")
                .succeeded()
                .out();
        assertThat(screen)
                .contains("size 2 of 4")
                .containsPattern("Latency: .* us .*\r\nPeak bandwidth: .*\r\nOne host: .*\r\n$");
        assertThat(folder.resolve("rows")).content().doesNotContain("\033", "Peak");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run --primitive sendrec|2|known ones are: send_recv, sendrecv",
                "run --format xml|2|gnuplot, classic, csv, jsonl",
                "run --binding jni|2|ffm, ompi-java",
                "run --sizes 4Q|2|'4Q' is not a size",
                "run --hint lat_info_numsegs=2|2|lat_info_numseg,",
                "run --primitive , --expect 8=1ns|2|--primitive",
                "run --datatype ,|2|--datatype",
                "run --pack ,|2|--pack",
                "run --expect ,|2|--expect",
                "run --np 1|2|at least 2 ranks",
                "run --window 8|2|is for streams",
                "basic --sizes 8|2|use latency run",
                "hpl 4 8|2|three whole numbers",
                "basik|2|known ones are: run, versus",
                "basic --mpi /nowhere|1|no MPI under /nowhere",
                "run --mpi-library /nowhere/libmpi.so|1|/nowhere/libmpi.so: cannot open",
                "run --mpi-library libm.so.6|1|not an MPI library",
                "run --output no/such.csv|1|folder doesn't exist",
                "run --output /dev/full|1|No space left",
                "compare a b|1|a doesn't exist"
            })
    void aMistakeGetsOneClearMessage(String line, int status, String message) throws Exception {
        assertThat(shell.latency(line).failed(status, message).rows()).isEmpty();
    }

    @Test
    void mistakesUnderTheUsersMpirunGetOneMessageToo() throws Exception {
        shell.mpirun(1, LATENCY, "run").failed(1, "needs 2 ranks");
        shell.mpirun(2, LATENCY, "run", "--sizes", "x").failed(2, "not a size");
    }

    @Test
    void aFullDiskBehindStandardOutputIsAnError() throws Exception {
        shell.run("sh", "-c", "\"$0\" run --sizes 8 >/dev/full", LATENCY).failed(1, "No space left");
    }

    @Test
    void severalSinksGetTheSameRun() throws Exception {
        Shell.Done done = shell.latency(
                        "run --sizes 8,16 --primitive send_recv,stream --window 4 --output a.csv --mpi-io --sink file:classic:b.txt --sink file:c.jsonl --sink stdout:gnuplot "
                                + QUICK,
                        "--description",
                        "my \"own\" $words")
                .succeeded();
        assertThat(done.rows()).hasSize(4);
        assertThat(done.out()).contains("msgs_per_s", "window=4");
        assertThat(ResultFiles.read(folder))
                .hasSize(6)
                .allMatch(curve -> curve.whole() && curve.fact("description").equals("my \"own\" $words"));
    }

    @Test
    void accentsSurviveTheCLocale() throws Exception {
        String script =
                "e=$(printf '\\303\\251'); \"$0\" run --sizes 8 --description caf$e --output $e.out && cat $e.out && rm $e.out";
        assertThat(shell.with("LC_ALL", "C")
                        .run("sh", "-c", script, LATENCY)
                        .succeeded()
                        .out())
                .contains("# description: café\n");
    }

    @Test
    void aSecondRunOnAFileFailsBeforeItMeasures() throws Exception {
        Path file = folder.resolve("a.csv");
        try (ResultSink.Output _ = Sinks.file(file).open(null)) {
            shell.latency("run --output a.csv").failed(1, "another run");
        }
        assertThat(file).isEmptyFile();
    }

    @Test
    void launchesFeedCompareAndAMissedExpectationExits3() throws Exception {
        String run = "run --sizes 8 --launches 4";
        Files.writeString(
                folder.resolve("a"),
                shell.latency(run + " --format csv --expect 8=1s,8=0.001MB/s", Shell.FAULTS)
                        .succeeded()
                        .out());
        Shell.Done slow = shell.latency(run + " --output b --primitive faulty:DELAY:8:0 --expect 8=9us", Shell.FAULTS);
        assertThat(slow.status()).isEqualTo(3);
        // One line for each state that the machine was in.
        assertThat(slow.err().lines())
                .isNotEmpty()
                .allMatch(line -> line.matches("latency: Across \\d launch.* at most 9.0000 us was expected."));
        assertThat(folder.resolve("a")).content().containsOnlyOnce("median_us");

        // Four launches may all be in another state than the other four.
        Shell.Done compared = shell.latency("compare --ignore-control a b");
        assertThat(compared.status()).isEqualTo(3);
        assertThat(compared.out())
                .contains("4 and 4 launches", "primitive: a has send_recv; b has faulty")
                .endsWith("# verdict: slower\n");
        assertThat(shell.latency("compare --ignore-control b a").succeeded().out())
                .endsWith("# verdict: faster\n");
        Files.write(
                folder.resolve("one"), Files.readAllLines(folder.resolve("a")).subList(0, 2));
        assertThat(shell.latency("compare --ignore-control one b"))
                .matches(done -> done.status() == 4
                        && done.out().contains("too few launches")
                        && done.rows().size() == 1);
    }

    /** At the default of 4096, an eager message costs as much as a rendezvous while the cores lie far apart. */
    @ParameterizedTest
    @ValueSource(ints = {2048, 1024})
    void refiningFollowsTheEagerLimit(int limit) throws Exception {
        assumeTrue(Shell.installation().family() == Installation.Family.OPEN_MPI_4);
        String found = shell.with("OMPI_MCA_btl_vader_eager_limit", "" + limit)
                .latency("run --sizes 768,4K --refine --output a")
                .succeeded()
                .out();
        assertThat(found).containsPattern("\n" + (limit - 55) + " to \\d+ bytes: the time jumps");
        assertThat(folder.resolve("a")).content().contains("OMPI_MCA_btl_vader_eager_limit=" + limit);
    }

    @Test
    void pairsReportEachAndTheirSum() throws Exception {
        shell.latency("run --pairs 2 --sizes 8,64 --primitive stream:4 --output a.jsonl " + QUICK)
                .succeeded();
        List<Result> results = ResultFiles.readJsonl(folder.resolve("a.jsonl"));
        assertThat(results)
                .extracting(result -> result.description().second().rank())
                .containsExactly(1, 3, 3);
        double[] bandwidths = results.stream()
                .mapToDouble(result -> result.row(64).megabytesPerSecond())
                .toArray();
        assertThat(bandwidths[2]).isPositive().isLessThanOrEqualTo(2.000001 * Math.min(bandwidths[0], bandwidths[1]));
        shell.latency("run --pairs 2 --sizes 8 --primitive faulty:CORRUPT:1:3 " + QUICK, Shell.FAULTS)
                .failed(1, "on rank 3");
    }

    @Test
    void ranksOnHostsOfTheirOwnAreSurveyedSeveralPairsAtOnce() throws Exception {
        assumeTrue(shell.run("unshare", "--uts", "hostname", "node").status() == 0, "No namespaces for host names");
        String rank =
                "hostname node$OMPI_COMM_WORLD_RANK; exec \"$0\" run --all-pairs --sizes 8 --warm-up 0.001 --output a.jsonl "
                        + QUICK;
        shell.with("OMPI_MCA_mpi_yield_when_idle", "1")
                .mpirun(5, "unshare", "--uts", "sh", "-c", rank, LATENCY)
                .succeeded();
        List<String> pairs = ResultFiles.read(folder.resolve("a.jsonl")).stream()
                .filter(curve -> curve.whole() && curve.fact("arrangement").equals("all_pairs"))
                .map(curve -> curve.fact("first_host") + " " + curve.fact("second_host"))
                .toList();
        assertThat(pairs)
                .hasSize(10)
                .doesNotHaveDuplicates()
                .allMatch(pair -> pair.matches("node(\\d) node(?!\\1)\\d"));
    }

    @Test
    void aFallBackToTcpIsNamed() throws Exception {
        String out = shell.with("OMPI_MCA_btl", "tcp,self")
                .latency("run --sizes 8 --tail " + QUICK)
                .succeeded()
                .out();
        assertThat(out).contains("# transport: tcp", "went over TCP", "OMPI_MCA_btl=tcp,self", "# first_exchange_us: ");
    }

    @Test
    void theDoctorChecksTheInstallationAndTheNodes() throws Exception {
        assertThat(shell.latency("doctor").succeeded().out())
                .containsPattern("ok +trial +ranks 0 and 1")
                .contains("launcher", "clock source", "host name", "CPU quota", "load", "stolen time");
        assertThat(shell.mpirun(2, LATENCY, "doctor").succeeded().out()).containsOnlyOnce("clock source");
        assertThat(shell.latency("doctor --mpi /nowhere"))
                .matches(done -> done.status() == 1
                        && done.out().contains("FAILED")
                        && done.out().contains("clock source"));
    }

    @Test
    void theRanksLoadTheirClassesFromTheCache() throws Exception {
        Shell.Done done = shell.latency("run --sizes 8 --jvm-arg=-Xlog:class+load:stderr " + QUICK);
        assertThat(done.succeeded().err()).contains("cli.Main source: shared objects file");
    }

    @Test
    void listNamesEverything() throws Exception {
        assertThat(shell.latency("list").succeeded().out())
                .contains("get_startpost_duplex", "92elements", "join", "mpi_io", "basic-info")
                .doesNotContain("faulty");
    }
}
