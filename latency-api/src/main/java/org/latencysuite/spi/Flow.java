package org.latencysuite.spi;

import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * What a round of a collective does to one rank's buffers. The library sizes and verifies them by it.
 *
 * @param sentBlocks how many blocks the rank brings
 * @param receivedBlocks how many it holds afterwards
 * @param sources what each of those is made of
 * @param inPlaceAt if the blocks that it brings lie in the receive buffer, the block at which they start there
 */
public record Flow(int sentBlocks, int receivedBlocks, IntFunction<Source> sources, OptionalInt inPlaceAt) {
    /** That of a primitive without data, or with memory and a {@link Round#verification} of its own. */
    public static final Flow NONE = of(0, 0, _ -> Source.NOBODY);

    /** Refuses negative numbers. */
    public Flow {
        if (sentBlocks < 0 || receivedBlocks < 0 || inPlaceAt.orElse(0) < 0) {
            throw new IllegalArgumentException("A flow's blocks are counted from 0 up.");
        }
    }

    /** Returns a flow with separate buffers for sending and receiving. */
    public static Flow of(int sentBlocks, int receivedBlocks, IntFunction<Source> sources) {
        return new Flow(sentBlocks, receivedBlocks, sources, OptionalInt.empty());
    }

    /** Returns this flow with the rank's own blocks in its receive buffer, from this block on. */
    public Flow inPlaceAt(int block) {
        return new Flow(sentBlocks, receivedBlocks, sources, OptionalInt.of(block));
    }

    /**
     * What a received block is made of: one block of each of some ranks in a row, reduced if there are several.
     *
     * @param firstRank the first of those ranks
     * @param ranks how many there are
     * @param block which of the blocks that they bring
     */
    public record Source(int firstRank, int ranks, int block) {
        /** The block stays as it was. */
        public static final Source NOBODY = new Source(0, 0, 0);

        /** Returns a copy of one rank's block. */
        public static Source copyOf(int rank, int block) {
            return new Source(rank, 1, block);
        }

        /** Returns the reduction of one block over so many ranks, from rank 0 on. */
        public static Source reductionOf(int ranks, int block) {
            return new Source(0, ranks, block);
        }
    }
}
