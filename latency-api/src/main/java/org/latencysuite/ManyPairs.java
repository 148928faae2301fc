package org.latencysuite;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.run.Job;
import org.latencysuite.internal.run.Survey;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Pairs;
import org.latencysuite.result.Result;

/**
 * Runs benchmarks in turn, as {@link Benchmark#runAll} does, each on many pairs of {@code MPI_COMM_WORLD}. Rank 0
 * writes to the sinks and gets one item for each benchmark; the other ranks get none. A benchmark with a communicator
 * of its own is refused.
 */
public final class ManyPairs {
    private ManyPairs() {}

    /** Measures so many pairs at the same time, in step: ranks 0 and 1, 2 and 3, and so on. */
    public static List<Pairs> inStep(Mpi mpi, int pairs, List<Benchmark> benchmarks) {
        Benchmark.requireWithin("pairs", pairs, Integer.MAX_VALUE / 2);
        return run(mpi, benchmarks, benchmark -> Job.pairs(benchmark, pairs))
                .map(results -> new Pairs(results.subList(0, pairs), results.getLast()))
                .toList();
    }

    /**
     * Measures every pair, many at once unless a host has more ranks than cores, and then the slow ones again alone.
     * Give it a short list of sizes. Unless you set an effort, a pair first gets eleven samples of each.
     */
    public static List<Fabric> all(Mpi mpi, List<Benchmark> benchmarks) {
        return run(mpi, benchmarks, Job::allPairs).map(Survey::fabric).toList();
    }

    /**
     * Surveys as {@link #all} does, but pairs each host with only so many others, in that many steps however many hosts
     * there are. At most 64 slow pairs are measured again. It finds a slow host, and may miss a slow path between two
     * good ones. The lowest rank of each host measures; if there is only one host, every rank does.
     *
     * @param partners at least 2, since a single slow pair doesn't tell which of its hosts is at fault; 4 is plenty. Of
     *     an odd number of hosts, some get one fewer
     */
    public static List<Fabric> partners(Mpi mpi, int partners, List<Benchmark> benchmarks) {
        if (partners < 2) {
            throw new IllegalArgumentException(
                    "It takes at least 2 partners to tell which host of a slow pair is at fault: " + partners);
        }
        return run(mpi, benchmarks, benchmark -> Job.partners(benchmark, partners))
                .map(Survey::fabric)
                .toList();
    }

    private static Stream<List<Result>> run(Mpi mpi, List<Benchmark> benchmarks, Function<Specification, Job> job) {
        return Benchmark.run(mpi, benchmarks, job).stream().filter(results -> !results.isEmpty());
    }
}
