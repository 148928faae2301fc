package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.launch.Installation;
import org.latencysuite.launch.Mpirun;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.transfers.Collectives;

/** Every built-in collective delivers, on real ranks. A run verifies each size on every rank. */
@Tag("every-mpi")
@Tag("slow")
final class CollectivesIT {
    private static final String WITH_ARGUMENTS =
            "bcast:root=1,reduce:root=1:max:in_place,allreduce:prod,iallreduce:min:in_place,gather:root=1:in_place,"
                    + "scatter:root=1:in_place,allgather:in_place,alltoall:in_place,alltoallv:in_place,reduce_scatter_block:in_place,scan:in_place,"
                    + "igather:in_place,iscatter:in_place,allreduce_persistent:in_place,neighbor_alltoall:dims=1,neighbor_alltoall:dims=3";

    private static List<String> builtIn() {
        return Catalog.all(CollectivePrimitive.class).stream()
                .filter(collective -> collective.getClass().getPackageName().equals(Collectives.class.getPackageName()))
                .map(CollectivePrimitive::name)
                .toList();
    }

    /** Intel MPI's persistent gather delivers nothing, in C too, and its persistent allgather crashes. */
    private static List<String> working(String labels) {
        boolean isIntel = Shell.installation().family() == Installation.Family.INTEL;
        return Stream.of(labels.split(",", -1))
                .filter(label -> !isIntel || !label.contains("gather_persistent"))
                .toList();
    }

    private static List<Result> run(Path folder, String options) throws Exception {
        // Ranks that share a core would otherwise take a time slice for every message.
        new Shell(folder)
                .with("OMPI_MCA_mpi_yield_when_idle", "1")
                .latency("run --samples 1 --rounds 2 --warm-up 0.001 --output a.jsonl " + options)
                .succeeded();
        List<Result> results = ResultFiles.readJsonl(folder.resolve("a.jsonl"));
        assertThat(results)
                .allMatch(result -> result.outcome().status() == Outcome.Status.ENDED
                        && !result.rows().isEmpty());
        return results;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffm", "ompi-java"})
    void everyFormAndArgumentOnTwoRanks(String binding, @TempDir Path folder) throws Exception {
        Shell.assumeBinding(binding);
        assertThat(builtIn()).hasSize(37);
        List<String> primitives = working(String.join(",", builtIn()) + "," + WITH_ARGUMENTS);
        assertThat(run(
                        folder,
                        "--np 2 --sizes 0,12,100K --binding " + binding + " --primitive "
                                + String.join(",", primitives)))
                .hasSameSizeAs(primitives);
    }

    @ParameterizedTest
    @CsvSource({"3,ffm", "3,ompi-java", "5,ffm", "8,ffm"})
    void onMoreRanksThanCoresTheDataIsRightAndTheRowsAreSpoilt(int ranks, String binding, @TempDir Path folder)
            throws Exception {
        Shell.assumeBinding(binding);
        assumeTrue(ranks == 3 || Shell.installation().isOpenMpi(), "This MPI's ranks never yield their cores");
        List<String> blocking = builtIn().stream()
                .filter(name -> !name.matches("i.*|.*_persistent"))
                .toList();
        List<String> primitives = working(String.join(",", blocking)
                + ",ireduce:root=2:prod,ialltoallv,gather_persistent:root=2:in_place,allgather:in_place");
        List<Result> results = run(
                folder,
                "--np " + ranks + " --sizes 200,40K --binding " + binding + " --primitive "
                        + String.join(",", primitives));
        assertThat(results)
                .hasSameSizeAs(primitives)
                .allMatch(result -> result.description().participants().size() == ranks);
        if (ranks > Mpirun.cores()) {
            assertThat(results).flatMap(Result::rows).allMatch(Row::isSpoilt);
        }
    }

    @Test
    void theyTakeAnyDatatypeThatMakesSense(@TempDir Path folder) throws Exception {
        assertThat(
                        run(
                                folder,
                                "--np 2 --sizes 1,50K --primitive bcast,gather,alltoallv,ring --datatype twovecint_twointgap,92elements,hpl_types"))
                .hasSize(12);
        Files.delete(folder.resolve("a.jsonl"));
        assertThat(run(folder, "--np 2 --sizes 8,50K --primitive allreduce,scan:prod --datatype int,long,double"))
                .hasSize(6);
    }
}
