package org.latencysuite.internal.verify;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.latencysuite.internal.plan.BlockLayout;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.spi.Flow;
import org.latencysuite.testing.InMemoryMpi;

/** Three ranks' buffers, with the test as their MPI. */
final class FlowVerifierTest {
    private static final int RANKS = 3;
    private static final int COUNT = 300;

    private final List<MemorySegment> sends = new ArrayList<>();
    private final List<MemorySegment> receives = new ArrayList<>();
    private final List<FlowVerifier> verifiers = new ArrayList<>();

    private void arrange(IntFunction<Flow> flows, Optional<Reduction> reduction) {
        Datatype ints = InMemoryMpi.alone().datatype(Basic.INT);
        for (int rank = 0; rank < RANKS; rank++) {
            BlockLayout layout = new BlockLayout(new Layout(ints, ints.shape(), 1), flows.apply(rank), COUNT);
            sends.add(Arena.ofAuto().allocate(layout.sendBytes(), 8));
            receives.add(Arena.ofAuto().allocate(layout.receiveBytes(), 8));
            verifiers.add(new FlowVerifier(
                    layout,
                    new DataBlocks(0, 4),
                    rank,
                    reduction.map(kind -> new Operands(Basic.INT, kind, RANKS)),
                    sends.getLast(),
                    receives.getLast()));
            verifiers.getLast().arrange(7);
        }
    }

    private Optional<String> afterAlltoall(
            IntUnaryOperator sourceOfBlock, int sentBlock, Consumer<MemorySegment> fault) {
        arrange(rank -> Flow.of(RANKS, RANKS, from -> Flow.Source.copyOf(from, rank)), Optional.empty());
        for (int block = 0; block < RANKS; block++) {
            MemorySegment.copy(
                    sends.get(sourceOfBlock.applyAsInt(block)),
                    4L * COUNT * sentBlock,
                    receives.get(1),
                    4L * COUNT * block,
                    4L * COUNT);
        }
        fault.accept(receives.get(1));
        return verifiers.get(1).check(7);
    }

    private Optional<String> afterAllreduce(Reduction reduction, int ranksReduced) {
        arrange(_ -> Flow.of(1, 1, _ -> Flow.Source.reductionOf(RANKS, 0)), Optional.of(reduction));
        for (int i = 0; i < COUNT; i++) {
            int element = i;
            IntStream operands =
                    sends.stream().limit(ranksReduced).mapToInt(send -> send.getAtIndex(JAVA_INT, element));
            receives.getFirst()
                    .setAtIndex(
                            JAVA_INT,
                            i,
                            switch (reduction) {
                                case SUM -> operands.sum();
                                case PROD -> operands.reduce(1, Math::multiplyExact);
                                case MIN -> operands.min().orElseThrow();
                                case MAX -> operands.max().orElseThrow();
                            });
        }
        return verifiers.getFirst().check(7);
    }

    @Test
    void theRightBlocksPass() {
        assertThat(afterAlltoall(block -> block, 1, _ -> {})).isEmpty();
    }

    @Test
    void blocksInTheWrongOrderFail() {
        assertThat(afterAlltoall(block -> 2 - block, 1, _ -> {}))
                .contains("block 0 is wrong at offset 0. It should be a copy of block 1 of rank 0.");
    }

    @Test
    void blocksForAnotherRankFail() {
        assertThat(afterAlltoall(block -> block, 2, _ -> {})).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"3599,block 2 is wrong at offset 1199", "3600,memory beside them"})
    void oneWrongBitFails(int offset, String message) {
        assertThat(afterAlltoall(
                        block -> block,
                        1,
                        memory -> memory.set(JAVA_BYTE, offset, (byte) (memory.get(JAVA_BYTE, offset) ^ 1))))
                .get()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @EnumSource
    void theRightReductionPasses(Reduction reduction) {
        assertThat(afterAllreduce(reduction, RANKS)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aReductionThatLeavesARankOutFails(Reduction reduction) {
        assertThat(afterAllreduce(reduction, RANKS - 1)).get().asString().contains("over ranks 0 to 2");
    }

    @ParameterizedTest
    @EnumSource
    void theMostRanksGiveTheSameResultInFloatsAsInLongs(Reduction reduction) {
        int ranks = 1 << 17;
        Operands operands = new Operands(Basic.FLOAT, reduction, ranks);
        MemorySegment cell = Arena.ofAuto().allocate(4, 4);
        float result = 0;
        for (int rank = 0; rank < ranks; rank++) {
            operands.of(Flow.Source.copyOf(rank, 0), 3, 1).write(cell, 0, 4);
            float operand = cell.get(JAVA_FLOAT, 0);
            result = rank == 0
                    ? operand
                    : switch (reduction) {
                        case SUM -> result + operand;
                        case PROD -> result * operand;
                        case MIN -> Math.min(result, operand);
                        case MAX -> Math.max(result, operand);
                    };
        }
        cell.set(JAVA_FLOAT, 0, result);
        assertThat(operands.of(Flow.Source.reductionOf(ranks, 0), 3, 1).mismatch(cell, 0, 4))
                .isEqualTo(-1);
    }
}
