package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.result.RankTimes;
import org.latencysuite.result.Row;

/** A collective's time is that from a common start to the last rank's end, whatever is done to the ranks underneath. */
final class CollectiveTimeIT {
    private static Row allreduce(Shell shell, String library) throws Exception {
        assumeTrue(Mpirun.cores() > 1, "Ranks that share a core can't start together");
        shell.latency(
                        "run --np 2 --primitive allreduce --sizes 8 --output a.jsonl",
                        "--mpirun-arg=-x",
                        "--mpirun-arg=LD_PRELOAD=" + shell.compile(library))
                .succeeded();
        return ResultFiles.readJsonl(shell.folder().resolve("a.jsonl"))
                .getFirst()
                .row(8);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aRankThatLeavesLateIsTimedAndNamed(int rank, @TempDir Path folder) throws Exception {
        Row row = allreduce(new Shell(folder).with("DELAY_RANK", "" + rank), "delay");
        RankTimes ranks = row.rankTimes().orElseThrow();
        assertThat(row.time().median()).isBetween(20.0, 26.0);
        assertThat(ranks.meanMicroseconds() / row.time().median()).isBetween(0.5, 0.65);
        assertThat(ranks.lastRank()).isEqualTo(rank);
        assertThat(ranks.lastPercent()).isGreaterThan(90);
        assertThat(ranks.clockMicroseconds()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aRankThatLeavesTheBarrierLateChangesNothing(int rank, @TempDir Path folder) throws Exception {
        Row row = allreduce(new Shell(folder).with("DELAY_RANK", "" + rank).with("DELAY_AGREEING", "yes"), "delay");
        assertThat(row.time().median()).isLessThan(5);
    }

    @Test
    void aClockThatIsAheadAndGainsIsAllowedForAndItsUncertaintyStated(@TempDir Path folder) throws Exception {
        Row row = allreduce(new Shell(folder), "skew");
        assertThat(row.time().median()).isLessThan(5);
        assertThat(row.rankTimes().orElseThrow().clockMicroseconds()).isStrictlyBetween(0.0, 5.0);
    }
}
