package org.latencysuite.internal.plan;

import java.util.Collections;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.Flow;

/**
 * Where the blocks of a collective lie in one rank's buffers, at one size.
 *
 * @param count the number of elements in a block
 */
public record BlockLayout(Layout layout, Flow flow, long count) {
    /** Returns that of one rank, for a size of so many elements. */
    public static BlockLayout of(Plan plan, int rank, long elements) {
        CollectivePrimitive collective = plan.specification().collective();
        int ranks = plan.specification().get(Facts.RANKS);
        return new BlockLayout(
                plan.sent(), collective.flow(rank, ranks), elements / Math.max(1, collective.blocksPerSize(ranks)));
    }

    /** Returns that of one rank at the largest size, which is never smaller than the one to warm up with. */
    public static BlockLayout largest(Plan plan, int rank) {
        return of(plan, rank, Math.max(Collections.max(plan.counts()), plan.smallestCount()));
    }

    public int blocksInSendBuffer() {
        return flow.inPlaceAt().isPresent() ? 0 : flow.sentBlocks();
    }

    public int blocksInReceiveBuffer() {
        return flow.inPlaceAt().isPresent()
                ? Math.max(flow.receivedBlocks(), flow.inPlaceAt().getAsInt() + flow.sentBlocks())
                : flow.receivedBlocks();
    }

    public long sendBytes() {
        return layout.bufferBytes(count * blocksInSendBuffer());
    }

    public long receiveBytes() {
        return layout.bufferBytes(count * blocksInReceiveBuffer());
    }

    /** Returns how much further into its buffer a block lies than the first. */
    public long shift(int block) {
        return block * count * layout.shape().extent();
    }

    /** Returns the offset in the buffer of the address that MPI is given for the first block. */
    public long origin() {
        return layout.origin(count, 0);
    }

    /** Refuses buffers that MPI's counts or the binding can't express. */
    public void requireWithin(Plan.Limits limits) {
        long elements = count * Math.max(blocksInSendBuffer(), blocksInReceiveBuffer());
        if (elements > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "a rank's blocks have " + elements + " elements in all, which is past MPI's limit of "
                            + Integer.MAX_VALUE + ". Take smaller sizes, or a larger datatype such as double.");
        }
        layout.requireApart(elements);
        limits.requireAddressable(Math.max(sendBytes(), receiveBytes()));
    }
}
