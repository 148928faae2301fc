package org.latencysuite.internal.verify;

import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.Optional;
import org.latencysuite.internal.plan.BlockLayout;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.Verification;

/** Verifies on one rank that a collective left each block as its {@link Flow} says, and wrote nothing else. */
public final class FlowVerifier implements Verification {
    private static final TestPattern BACKGROUND = new TestPattern(0).complement();
    private static final TestPattern GAPS_OF_SENDER = new TestPattern(0);

    private final BlockLayout layout;
    private final Flow flow;
    private final DataBlocks data;
    private final int rank;
    private final Optional<Operands> operands;
    private final MemorySegment send;
    private final MemorySegment receive;

    /** A collective that only moves data has no operands. */
    public FlowVerifier(
            BlockLayout layout,
            DataBlocks data,
            int rank,
            Optional<Operands> operands,
            MemorySegment send,
            MemorySegment receive) {
        this.layout = layout;
        this.flow = layout.flow();
        this.data = data;
        this.rank = rank;
        this.operands = operands;
        this.send = send;
        this.receive = receive;
    }

    @Override
    public void arrange(long round) {
        BACKGROUND.write(receive, 0, receive.byteSize());
        if (operands.isEmpty()) {
            GAPS_OF_SENDER.write(send, 0, send.byteSize());
            for (int block = 0; block < flow.receivedBlocks(); block++) {
                // Every bit of a byte that doesn't arrive is wrong, even if the message is only that byte.
                Flow.Source source = flow.sources().apply(block);
                if (source.ranks() > 0) {
                    write(patternOf(source, round).complement(), receive, block);
                }
            }
        }
        for (int block = 0; block < flow.sentBlocks(); block++) {
            write(
                    contentOf(Flow.Source.copyOf(rank, block), round),
                    flow.inPlaceAt().isPresent() ? receive : send,
                    flow.inPlaceAt().orElse(0) + block);
        }
    }

    @Override
    public Optional<String> check(long round) {
        Optional<String> problem = Optional.empty();
        for (int block = 0; problem.isEmpty() && block < layout.blocksInReceiveBuffer(); block++) {
            // Blocks beyond the received ones held the input, and MPI may have used them as it liked.
            boolean isInput = block >= flow.receivedBlocks();
            if (isInput || flow.sources().apply(block).ranks() > 0) {
                problem = isInput ? problem : wrongIn(block, round);
                data.visit(
                        layout.layout().shape(),
                        layout.origin() + layout.shift(block),
                        layout.count(),
                        (from, to) -> BACKGROUND.write(receive, from, to));
            }
        }
        long beside = BACKGROUND.mismatch(receive, 0, receive.byteSize());
        if (problem.isEmpty() && beside >= 0) {
            problem = Optional.of("a gap in the blocks, or memory beside them, was written at offset "
                    + (beside - layout.origin()) + ".");
        }
        if (operands.isPresent()) {
            // In place, each timed round reduces the last one's result. Only zeros never overflow.
            receive.fill((byte) 0);
        }
        return problem;
    }

    private Optional<String> wrongIn(int block, long round) {
        Flow.Source source = flow.sources().apply(block);
        Content expected = contentOf(source, round);
        MemorySegment memory = receive.asSlice(layout.shift(block));
        long[] wrong = {-1};
        data.visit(
                layout.layout().shape(),
                layout.origin(),
                layout.count(),
                (from, to) -> wrong[0] = wrong[0] < 0 ? expected.mismatch(memory, from, to) : wrong[0]);
        if (wrong[0] < 0) {
            return Optional.empty();
        }
        String wanted = source.ranks() == 1
                ? "a copy of block " + source.block() + " of rank " + source.firstRank()
                : "the " + operands.orElseThrow().reduction().name().toLowerCase(Locale.ROOT) + " of block "
                        + source.block() + " over ranks " + source.firstRank() + " to "
                        + (source.firstRank() + source.ranks() - 1);
        return Optional.of("block " + block + " is wrong at offset " + (wrong[0] - layout.origin()) + ". It should be "
                + wanted + ".");
    }

    private void write(Content content, MemorySegment buffer, int block) {
        MemorySegment memory = buffer.asSlice(layout.shift(block));
        data.visit(
                layout.layout().shape(),
                layout.origin(),
                layout.count(),
                (from, to) -> content.write(memory, from, to));
    }

    private Content contentOf(Flow.Source source, long round) {
        return operands.isPresent() ? operands.get().of(source, round, layout.count()) : patternOf(source, round);
    }

    private static TestPattern patternOf(Flow.Source source, long round) {
        if (source.ranks() > 1) {
            throw new IllegalArgumentException("The primitive's flow reduces, so its reduction() has to say how.");
        }
        return new TestPattern(1 + round + 3L * source.firstRank() + 1021L * source.block());
    }
}
