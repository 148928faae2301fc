package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.latencysuite.examples.owncollective.ChainAllreduce;
import org.latencysuite.internal.system.AvailableMemory;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.testkit.Ranks;

/** Collectives in the commands, and a user's own. */
@Tag("slow")
final class CollectiveCommandsIT {
    @TestFactory
    Stream<DynamicTest> aUsersOwnPassesTheKit() {
        return Ranks.of(3).binding("ffm").checkCollective(ChainAllreduce.class);
    }

    @TestFactory
    Stream<DynamicTest> builtInOnesPassTheKit() {
        return Shell.ranks(2, "ffm").checkCollectives("ialltoall:in_place", "ring", "barrier");
    }

    @Test
    void theExampleRanksItsOwnAgainstMpis(@TempDir Path folder) throws Exception {
        String main = org.latencysuite.examples.owncollective.Main.class.getName();
        Shell.Done done = new Shell(folder)
                .mpirun(
                        2,
                        Shell.JAVA,
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dlatency.binding=ffm",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main)
                .succeeded();
        assertThat(done.rows()).hasSize(8);
        assertThat(done.out()).containsPattern("# finding: .*chain_allreduce");
    }

    @Test
    void oneLaunchMeasuresOnSeveralNumbersOfRanks(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        shell.latency("run --primitive send_recv,allreduce --np 4 --on-ranks 2,3,all --sizes 8 --output a.csv "
                        + Shell.QUICK)
                .succeeded();
        assertThat(ResultFiles.read(folder.resolve("a.csv")))
                .extracting(curve -> curve.fact("primitive") + " " + curve.fact("datatype") + " " + curve.fact("ranks"))
                .containsExactly("send_recv byte ", "allreduce float 2", "allreduce float 3", "allreduce float 4");
    }

    @Test
    void probesAndExpectationsApply(@TempDir Path folder) throws Exception {
        Shell.Done done = new Shell(folder)
                .latency("run --np 2 --primitive iallreduce --overlap --tail --refine --sizes 2K,8K --expect 2K=1ns");
        assertThat(done.status()).as(done.err()).isIn(3, 4);
        assertThat(done.out())
                .contains("hidden_pct", "p99_us", "rank_mean_us", "# finding: ", "# ended")
                .doesNotContain("NaN");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "allreduce --datatype byte|1|int, long, float or double",
                "allreduce --datatype twocontint|1|only predefined numbers",
                "bcast:root=2 --np 2|1|Take a root from 0 to 1",
                "bcast:max|2|bcast takes root=N",
                "allreduce --segments 2|1|between two ranks",
                "alltoall --np 2 --datatype double --sizes 7G|1|bytes of memory available",
                "alltoall --np 2 --sizes 1.5G|1|past MPI's limit",
                "allreduce --on-ranks 4 --np 3|2|at least 4 ranks",
                "allreduce --pairs 2|2|--on-ranks",
                "send_recv --on-ranks 2|2|is for collectives",
                "alreduce|2|allreduce_persistent"
            })
    void whatMakesNoSenseIsRefusedWithTheRemedy(String options, int status, String words, @TempDir Path folder)
            throws Exception {
        assumeTrue(
                !options.contains("7G") || AvailableMemory.bytes(Path.of("/")).orElseThrow() < 50L << 30,
                "This machine has the memory");
        new Shell(folder).latency("run --primitive " + options).failed(status, words);
    }

    @Test
    void theSuiteFitsAScreenAndLeavesItsRowsAndAReport(@TempDir Path folder) throws Exception {
        Shell.Done done = new Shell(folder).latency("suite --np 2").succeeded();
        assertThat(done.out()).contains("Collectives: 2 ranks on one host", "put_flush:allocate", "alltoall", "1 MiB");
        assertThat(done.out().lines().count()).isBetween(15L, 30L);
        assertThat(ResultFiles.read(folder.resolve("suite.jsonl"))).hasSize(10).allMatch(Curve::whole);
        assertThat(folder.resolve("suite.html")).content().contains("allgather");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--grid 64 --np 2|all +16 ",
                "--grid 16,12 --ghost 2 --np 2|2 x 1 ranks",
                "--grid 6,5,4 --np 3|\\nall +\\S"
            })
    void haloTakesAnyDimensionsAndRanks(String options, String pattern, @TempDir Path folder) throws Exception {
        assertThat(new Shell(folder).latency("halo " + options).succeeded().out())
                .containsPattern(pattern + "|all +spoilt");
    }
}
