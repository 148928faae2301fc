package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.io.compare.Versus;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Comparisons of real launches, through the command and the library. */
@Tag("slow")
final class VersusIT {
    /** The delay is fifty times a message's time, so no state of the machine can hide it. */
    private static final String SLOW = "--primitive faulty:DELAY:8:0";

    private static final String QUICK = "versus --sizes 8 --warm-up 0.001 --ignore-control " + Shell.QUICK;

    @TempDir
    Path folder;

    /** The program of the manual's example. */
    public static final class PingPong {
        private PingPong() {}

        public static void main(String[] args) {
            try (var mpi = Mpi.start()) {
                Benchmark.of(Transfers.sendRecv()).sizes(Sizes.parse("8")).run(mpi);
            }
        }
    }

    @Test
    void aSlowSideIsFoundABrokenOneIsNamedAndTheStoredVerdictIsTheSame() throws Exception {
        Shell shell = new Shell(folder);
        Shell.Done live = shell.latency(
                "versus --sizes 8 --warm-up 0.1 --primitive send_recv --output a.jsonl",
                Shell.FAULTS,
                "--side=old:",
                "--side=broken: --primitive faulty:THROW:8:0",
                "--side=new: " + SLOW + " --description 'a : b' 'UCX_TLS=sm, self'");
        assertThat(live.status()).as(live.err()).isEqualTo(3);
        assertThat(live.err()).contains("The side broken failed, and the others go on", "it broke", "Block 1,");
        assertThat(live.out())
                .contains(
                        "old wins at 8 B: new takes",
                        "The side broken failed",
                        "new has UCX_TLS=sm, self",
                        "new has a : b")
                .endsWith("# verdict: slower\n");
        Shell.Done stored = shell.latency("compare a.jsonl");
        assertThat(stored.status()).isEqualTo(3);
        assertThat(stored.out()).isEqualTo(live.out());
        assertThat(shell.latency("report a.jsonl --output -").succeeded().out()).contains("old wins at 8 B: new takes");
        shell.latency(QUICK + " --side=a: --side=b: --output a.jsonl").failed(1, "holds something already");
    }

    @Test
    @Tag("every-mpi")
    void theTimeLimitEndsItWithWhatIsNeeded() throws Exception {
        Shell.Done done = new Shell(folder).latency(QUICK + " --time-limit 0.1 --format json --side=a: --side=b:");
        assertThat(done.status()).as(done.err()).isEqualTo(4);
        JsonObject json = JsonParser.parseString(done.out()).getAsJsonObject();
        assertThat(json.get("verdict").getAsString()).isEqualTo("cannot_tell");
        assertThat(json.getAsJsonArray("tables")).hasSize(1);
    }

    @Test
    void aProgramOfOnesOwnCanBeTheSides() throws Exception {
        MpiProgram program = MpiProgram.of(PingPong.class).jvmOption("-Dlatency.binding=ffm");
        Comparison comparison = Versus.of("shared memory", program)
                .against("TCP", program.variable("OMPI_MCA_btl", "tcp,self"))
                .timeLimit(Duration.ofMinutes(2))
                .run();
        comparison.inWords().forEach(System.out::println);
        assertThat(comparison.verdict()).isEqualTo(Verdict.SLOWER);
        assertThat(comparison.inWords()).anyMatch(sentence -> sentence.contains("shared memory wins at 8 B"));
    }

    @Test
    void tooFewSidesLeftIsAFailure() throws Exception {
        new Shell(folder)
                .latency(QUICK, Shell.FAULTS, "--side=a:", "--side=b: --primitive faulty:THROW:8:0")
                .failed(1, "The side b failed, which leaves nothing to compare", "it broke");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "--mpi /opt|has no name",
                "a:|a name of its own",
                "b: --primitive nope|In the side b: Unknown",
                "b: --sizes 16|sizes of its own",
                "b: --launches 3|Unknown option '--launches'",
                "b: fast|neither NAME=VALUE nor an option",
                "b: X='1|quote that isn't closed",
                "b: --mpi /no/such/mpi|In the side b:"
            })
    void aBadSideIsRefusedBeforeAnyLaunch(String side, String message) throws Exception {
        Shell.Done done = new Shell(folder)
                .latency("versus --output a.jsonl --side a:", "--side", side)
                .failed(2, message);
        assertThat(done.err()).doesNotContain("Block");
        assertThat(folder).isEmptyDirectory();
    }
}
