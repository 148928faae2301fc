package org.latencysuite.internal.run;

import java.time.Instant;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.latencysuite.internal.team.Team;
import org.latencysuite.result.Description;

/**
 * Which benchmark, from 1, of which run. Results count among the benchmarks that go to the same sinks, so that a file
 * can be seen to be whole.
 *
 * @param process names the launch: that of the rank that reports
 * @param number which run of that process this is
 */
record RunPosition(long process, long number, int benchmark, int benchmarks) {
    private static final long THIS_PROCESS = new SplittableRandom().nextLong() >>> 1;
    private static final AtomicInteger RUNS = new AtomicInteger();

    /** Which launch of a command this process belongs to, as its launcher says. */
    private static final String LAUNCH_PROPERTY = "latency.launch";

    /** Starts a run, which takes its name from the leader. */
    static RunPosition firstOf(int benchmarks, Team everyone) {
        return new RunPosition(
                everyone.broadcast(THIS_PROCESS), everyone.broadcast(RUNS.incrementAndGet()), 1, benchmarks);
    }

    RunPosition plus(int later) {
        return new RunPosition(process, number, benchmark + later, benchmarks);
    }

    Description.Run describe(int sizes, Instant started, String text) {
        // The letter keeps a spreadsheet from taking it for a number.
        String name = "r" + HexFormat.of().toHexDigits(process);
        return new Description.Run(
                name + "-" + number,
                name,
                Integer.getInteger(LAUNCH_PROPERTY, 1),
                benchmark,
                benchmarks,
                sizes,
                started,
                text);
    }
}
