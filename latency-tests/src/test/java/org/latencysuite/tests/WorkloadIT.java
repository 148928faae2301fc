package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.latencysuite.tests.Shell.CHECKOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.workload.Costs;
import org.latencysuite.io.workload.Profile;
import org.latencysuite.io.workload.Workload;

/** From a program to its workload, its costs and its settings. */
@Tag("slow")
final class WorkloadIT {
    private static final String WORKLOAD =
            "# wall_s: 12\nprimitive,bytes,count\nsendrecv_duplex,5600,1500\nallreduce,8,2000\n";

    private final Path folder;
    private final Shell shell;

    WorkloadIT(@TempDir Path folder) {
        this.folder = folder;
        this.shell = new Shell(folder).withLimit(Duration.ofMinutes(3));
    }

    private Workload read(String text) throws IOException {
        return Workload.read(Files.writeString(folder.resolve("w.csv"), text));
    }

    private Shell.Done profile(String arguments) throws Exception {
        String source = CHECKOUT.resolve("latency-tests/src/test/c/exchange.c").toString();
        shell.run(Shell.assumeProgram("mpicc").toString(), "-O2", source, "-o", "exchange")
                .succeeded();
        return shell.latency(
                "profile -- mpirun --allow-run-as-root --oversubscribe --mca oob_tcp_if_include lo --mca btl self,vader -np 2 ./exchange "
                        + arguments);
    }

    @Test
    void anUnchangedProgramGivesItsMessagesOnce() throws Exception {
        assertThat(profile("700 5600").succeeded().out()).matches("700 steps took .* s\n");
        Workload workload = Workload.read(folder.resolve("workload.csv"));
        assertThat(workload.lines())
                .containsExactlyInAnyOrder(
                        new Workload.Line("sendrecv_duplex", 5600, 700, "", 0),
                        new Workload.Line("allreduce", 8, 700, "", 2));
        assertThat(workload.wallTime()).isPresent();
        assertThat(Profile.storedIn(folder.resolve("workload.csv"))
                        .orElseThrow()
                        .links())
                .containsExactly(new Profile.Link(0, 1, 700, 700 * 5600), new Profile.Link(1, 0, 700, 700 * 5600));
        shell.latency("report workload.csv").succeeded();
        assertThat(folder.resolve("report.html")).content().contains("Who talks to whom", "\"bytes\":3920000");
    }

    @Test
    void aProgramsStatusIsPassedThrough() throws Exception {
        assertThat(profile("1 8 7").status()).isEqualTo(7);
        assertThat(folder.toFile().list()).containsExactly("exchange");
    }

    @Test
    void aSpreadsheetsWorkloadReadsTheSame() throws IOException {
        assertThat(
                        read(
                                "\uFEFF# wall_s: 12;;\r\nCount;Primitive;Bytes\r\n1.500;sendrecv_duplex;5600,0\r\n2,0E+03;allreduce;8\r\n;;\r\n"))
                .isEqualTo(read(WORKLOAD));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sned,8,1|sned",
                "send_recv,8,-1|count",
                "send_recv,8,0|count",
                "send_recv,8,1.5|count",
                "send_recv,8,1,000|thousands"
            })
    void aBadLineIsAnErrorWithItsNumber(String line, String word) {
        assertThatThrownBy(() -> read(WORKLOAD + line)).hasMessageContainingAll("w.csv, line 5", word);
    }

    @Test
    void theCostsAreCountTimesTimeAndTheReportHasThem() throws Exception {
        read(WORKLOAD);
        Shell.Done done = shell.latency("run --workload w.csv --output w.jsonl").succeeded();
        assertThat(done.out() + done.err())
                .containsPattern("s of your 12.*Waiting|(?s)of your 12.*late partner|rows are spoilt");
        List<Curve> curves = ResultFiles.read(folder.resolve("w.jsonl"));
        Costs costs = Costs.of(curves).orElseThrow();
        assertThat(costs.lines())
                .extracting(Costs.Line::bytes, Costs.Line::count)
                .containsExactlyInAnyOrder(tuple(5600L, 1500L), tuple(8L, 2000L));
        Assumptions.assumeTrue(Double.isFinite(costs.seconds()), "A busy machine spoilt a row.");
        double microseconds = 1500 * curves.get(0).points().getFirst().microseconds()
                + 2000 * curves.get(1).points().getFirst().microseconds();
        assertThat(costs.seconds()).isCloseTo(microseconds / 1e6, within(1e-9));
        shell.latency("report w.jsonl").succeeded();
        assertThat(folder.resolve("report.html")).content().contains("These messages need");
    }

    @Test
    void tuneFindsTheValueThatHelpsAndNamesTheOneThatBreaks() throws Exception {
        read(WORKLOAD);
        Shell.Done done = shell.with("OMPI_MCA_btl", "self,tcp")
                .with("OMPI_MCA_btl_tcp_if_include", "lo")
                .latency("tune --workload w.csv --vary OMPI_MCA_btl=self,vader|self --results t.jsonl")
                .succeeded();
        assertThat(done.out()).contains("Set OMPI_MCA_btl=self,vader.", "Dropped OMPI_MCA_btl=self:");
        assertThat(shell.run("sh", "-c", ". ./tuned.env; echo $OMPI_MCA_btl").out())
                .isEqualTo("self,vader\n");
        assertThat(shell.latency("compare t.jsonl").succeeded().out()).contains("faster");
    }

    @Test
    void optionsMayFollowTheFilesOfAProfile() throws Exception {
        for (int rank = 0; rank < 2; rank++) {
            Files.writeString(
                    folder.resolve("p." + rank + ".prof"),
                    "# POINT TO POINT\nE\t" + rank + "\t" + (1 - rank) + "\t80 bytes\t10 msgs sent\t0,0,0,0,10"
                            + ",0".repeat(61) + "\n# OSC\n# COLLECTIVES\n");
        }
        new Shell(folder)
                .run(Shell.LATENCY, "profile", "--from", "p.0.prof", "p.1.prof", "--output", "w.csv")
                .succeeded();
        assertThat(folder.resolve("w.csv")).content().contains("sendrecv_duplex,8,10");
    }
}
