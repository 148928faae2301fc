package org.latencysuite.internal.sampling;

import java.util.List;
import java.util.function.LongSupplier;
import org.latencysuite.internal.team.Team;

/**
 * Runs rounds until the JIT has settled on all ranks. A steady reading doesn't show that, since half-compiled code is
 * steady too; going without a compilation for longer than any of the JIT's thresholds does.
 */
public final class WarmUp {
    /** HotSpot's last threshold is 5000 calls, checked every 1024; a step may have been partly spent before that. */
    public static final int QUIET_CALLS = 7 * 1024;
    /** Slow rounds needn't get that far: code that reaches no threshold in this long is a negligible part of them. */
    static final long QUIET_NANOS = 100_000_000;

    /** Enough to warm a new partner's connection, and for code that the JIT has dropped since to be compiled again. */
    private static final int QUIET_CALLS_WHEN_WARM = 1024;

    private static final int LONGEST_STEP = 1024;
    private static final long STEP_NANOS = 10_000_000;

    private final Team team;
    private final Jvm jvm;
    private final LongSupplier clock;
    private final boolean wasWarm;

    public WarmUp(Rig rig) {
        this(rig, false);
    }

    /** {@code wasWarm} says that the JIT has settled on the same code before, on all ranks. */
    public WarmUp(Rig rig, boolean wasWarm) {
        this.wasWarm = wasWarm;
        this.team = rig.team();
        this.jvm = rig.jvm();
        this.clock = rig.clock();
    }

    /** Returns false if the time ran out first. */
    public boolean run(List<Timed> all, long limitNanos) {
        long start = clock.getAsLong();
        long enoughCalls = QUIET_CALLS;
        if (wasWarm) {
            // What setting up gave the JIT to do says nothing about the rounds.
            jvm.awaitCompiler();
            enoughCalls = QUIET_CALLS_WHEN_WARM;
        }
        long quietCalls = 0;
        long quietNanos = 0;
        for (int calls = 2; calls > 0; ) {
            long compilations = jvm.compilations();
            long stepStart = clock.getAsLong();
            long fastest = step(all, calls);
            long nanosPerCall = 1 + (clock.getAsLong() - stepStart) / calls;
            boolean compiled = team.any(jvm.awaitCompiler() || jvm.compilations() != compilations);
            enoughCalls = compiled ? QUIET_CALLS : enoughCalls;
            quietCalls = compiled ? 0 : quietCalls + calls;
            // By the fastest round, so that time in which the rank wasn't running doesn't count.
            quietNanos = compiled ? 0 : quietNanos + calls * fastest;
            if (quietCalls >= enoughCalls || team.any(quietNanos >= QUIET_NANOS || 2 * fastest >= QUIET_NANOS)) {
                return true;
            }
            boolean late = clock.getAsLong() - start >= limitNanos;
            calls = (int) team.min(late ? 0 : Math.clamp(STEP_NANOS / nanosPerCall, 2, LONGEST_STEP));
        }
        return false;
    }

    /**
     * Returns the shortest round. Many short batches, since the JIT counts calls; of two lengths, so that they loop.
     */
    private static long step(List<Timed> all, int calls) {
        long fastest = Long.MAX_VALUE;
        for (Timed series : all) {
            for (int call = 0; call < calls; call++) {
                int rounds = 1 + call % 2;
                long nanos = series.time(rounds);
                if (series.equals(all.getFirst())) {
                    fastest = Math.min(fastest, nanos / rounds);
                }
            }
        }
        return fastest;
    }
}
