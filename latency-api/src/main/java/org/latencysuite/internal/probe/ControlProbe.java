package org.latencysuite.internal.probe;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.latencysuite.internal.plan.Layout;
import org.latencysuite.internal.sampling.Computation;
import org.latencysuite.internal.sampling.Jvm;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Control;

/** Times work that involves no MPI, to tell the machine's state. The ranks of a group read it together. */
public final class ControlProbe implements Supplier<List<Control>>, AutoCloseable {
    private static final int COPY_BYTES = 64 * 1024;
    private static final int STEPS = 1024;

    /** The best of so many counts, so that neither cold caches nor an interruption does. */
    private static final int TRIES = 4;

    private static final int BITS = 21;
    private static final long LARGEST = (1L << BITS) - 1;

    private final Team group;
    private final Jvm jvm;
    private final Arena arena = Arena.ofConfined();
    private final MemorySegment memory = arena.allocate(2L * COPY_BYTES, Layout.PAGE);
    private final Computation arithmetic = new Computation(true);
    private final Optional<CacheLines> lines;

    /** On one host, it sets up the memory that the first two ranks share. */
    public ControlProbe(Team group, Jvm jvm, boolean oneHost) {
        this.group = group;
        this.jvm = jvm;
        this.lines = oneHost ? CacheLines.share(group, arena) : Optional.empty();
    }

    /** Gets the control's code compiled, since a change of its speed would pass for one of the machine's. */
    public void warmUp() {
        Compiled.await(jvm, lines);
    }

    /** Returns on all ranks the first one's control and the second's; or of more than two, the slowest parts. */
    @Override
    public List<Control> get() {
        arithmetic.setSteps(STEPS);
        long copy = Long.MAX_VALUE;
        long chain = Long.MAX_VALUE;
        for (int i = 0; i < TRIES; i++) {
            long start = System.nanoTime();
            MemorySegment.copy(memory, 0, memory, COPY_BYTES, COPY_BYTES);
            long copied = System.nanoTime();
            arithmetic.run();
            copy = Math.min(copy, copied - start);
            chain = Math.min(chain, System.nanoTime() - copied);
        }
        group.barrier();
        long lap = lines.isPresent() && group.index() < 2 ? lines.get().lapNanos() : 0;
        if (group.size() > 2) {
            return List.of(
                    control(oneWay(group.broadcast(lap)), field(group.max(copy), 1) | field(group.max(chain), 0)));
        }
        long mine = field(lap, 2) | field(copy, 1) | field(chain, 0);
        long theirs = group.exchange(mine);
        long ofFirst = group.leads() ? mine : theirs;
        double oneWay = oneWay(ofFirst >> (2 * BITS));
        return List.of(control(oneWay, ofFirst), control(oneWay, group.leads() ? theirs : mine));
    }

    @Override
    public void close() {
        arena.close();
    }

    private static double oneWay(long lapNanos) {
        return lapNanos == 0 ? Double.NaN : (double) lapNanos / CacheLines.HOPS / 1000;
    }

    private static long field(long nanos, int index) {
        return Math.min(nanos, LARGEST) << (index * BITS);
    }

    private static Control control(double cacheLine, long fields) {
        return new Control(cacheLine, (double) ((fields >> BITS) & LARGEST) / 1000, (double) (fields & LARGEST) / 1000);
    }

    /** Does it once in a JVM, and needs no partner. */
    private static final class Compiled {
        private static boolean arithmetic;
        private static boolean cacheLines;

        static synchronized void await(Jvm jvm, Optional<CacheLines> lines) {
            if (!arithmetic) {
                arithmetic = true;
                Computation computation = new Computation(true);
                computation.setSteps(64);
                untilCompiled(jvm, computation::run);
            }
            if (lines.isPresent() && !cacheLines) {
                cacheLines = true;
                untilCompiled(jvm, lines.get().rehearsal());
            }
        }

        /** A short loop gets to the last compiler within a thousand calls of each tier. */
        private static void untilCompiled(Jvm jvm, Runnable call) {
            for (int calls = 1; calls <= 4096; calls++) {
                call.run();
                if (calls % 512 == 0) {
                    jvm.awaitCompiler();
                }
            }
        }
    }
}
