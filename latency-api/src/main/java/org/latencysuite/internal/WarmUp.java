package org.latencysuite.internal;

import java.util.List;
import java.util.function.LongSupplier;

/**
 * Runs rounds until the JIT has settled on both ranks. A steady reading doesn't show that, since half-compiled code is
 * steady too; going without a compilation for longer than any of the JIT's thresholds does.
 */
final class WarmUp {
    /** HotSpot's last threshold is 5000 calls, checked every 1024; a step may have been partly spent before that. */
    static final int QUIET_CALLS = 7 * 1024;

    private static final int LONGEST_STEP = 1024;
    private static final long STEP_NANOS = 10_000_000;
    /** In a round this long, even interpreted code is a fraction of a percent. */
    private static final long SLOW_ROUND_NANOS = 1_000_000;

    private final Peer peer;
    private final Activity jvm;
    private final LongSupplier clock;

    WarmUp(Peer peer, Activity jvm, LongSupplier clock) {
        this.peer = peer;
        this.jvm = jvm;
        this.clock = clock;
    }

    /** Returns false if the time ran out first. */
    boolean run(List<Series> all, long limitNanos) {
        long start = clock.getAsLong();
        int quiet = 0;
        int slow = 0;
        for (int calls = 2; calls > 0; ) {
            long compilations = jvm.compilations();
            long stepStart = clock.getAsLong();
            long fastest = step(all, calls);
            long nanosPerCall = 1 + (clock.getAsLong() - stepStart) / calls;
            boolean compiled = jvm.awaitCompiler() || jvm.compilations() != compilations;
            quiet = peer.either(compiled ? 1 : 0) != 0 ? 0 : quiet + calls;
            slow = fastest >= SLOW_ROUND_NANOS ? slow + calls : 0;
            if (quiet >= QUIET_CALLS || (slow >= 16 && fastest >= SLOW_ROUND_NANOS && quiet > 0)) {
                return true;
            }
            boolean late = clock.getAsLong() - start >= limitNanos;
            calls = (int) peer.decide(late ? 0 : Math.clamp(STEP_NANOS / nanosPerCall, 2, LONGEST_STEP));
        }
        return slow > 0;
    }

    /** Returns the shortest round. Many short batches, since the JIT counts calls; of two lengths, so that they loop. */
    private static long step(List<Series> all, int calls) {
        long fastest = Long.MAX_VALUE;
        for (Series series : all) {
            for (int call = 0; call < calls; call++) {
                int rounds = 1 + call % 2;
                fastest = Math.min(fastest, series.time(rounds) / rounds);
            }
        }
        return fastest;
    }
}
