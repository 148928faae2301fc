package org.latencysuite.internal.run;

import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.latencysuite.internal.sampling.Batch;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Verification;

/** A primitive that is open, with its memory and the way in which its rounds are timed. */
interface OpenPrimitive {
    AtSize at(long count);

    /** Returns whether an empty message has a time that is worth stating. */
    boolean hasZeroByteLatency();

    default List<String> warnings() {
        return List.of();
    }

    /** It at one size. */
    interface AtSize {
        /** Returns the round for the next place in memory. All ranks call it at the same time. */
        Prepared prepare();

        /** Returns the same way of timing for a round that isn't the primitive's. */
        Batch batchOf(Round other);

        /** Returns whether every round has its message in another place, and so has to be prepared. */
        default boolean moves() {
            return false;
        }

        /** Returns whether only verifying a round restores the operands, which other sizes change. */
        default boolean losesOperands() {
            return false;
        }

        default long roundsToTouchAllPages() {
            return 0;
        }

        /** Returns how long it takes to time a round of this length. */
        default double wallNanos(double roundNanos) {
            return roundNanos;
        }

        /** Returns what the timing itself found beside a row's time. It makes no MPI call. */
        default Map<String, Secondary> secondaries(Timing time) {
            return Map.of();
        }
    }

    /**
     * A round that is ready to run.
     *
     * @param rewrite writes the data to send, given the round's number
     */
    record Prepared(Batch batch, Verification verification, LongConsumer rewrite, Runnable free) {}
}
