package org.latencysuite;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.internal.collect.LazyList;
import org.latencysuite.internal.facts.BufferPolicy;
import org.latencysuite.internal.facts.Fact;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.internal.plan.Operation;
import org.latencysuite.internal.plan.Packing;
import org.latencysuite.internal.plan.Payload;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.run.Job;
import org.latencysuite.internal.run.Orchestrator;
import org.latencysuite.internal.sampling.Effort;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.ThreadLevel;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * One primitive over one datatype and one link, at a list of sizes. It is immutable: each setting returns a new
 * benchmark. Every rank runs the same lines, and those that measure check that their settings agree.
 *
 * <p>By default it sends bytes between ranks 0 and 1 of {@code MPI_COMM_WORLD}, at {@link Sizes#sweep()}, and writes to
 * no sink. A setting that is out of range throws {@link IllegalArgumentException} at once.
 */
public final class Benchmark {
    private final Specification specification;

    private final List<Progress> followers;

    private Benchmark(Specification specification, List<Progress> followers) {
        this.specification = specification;
        this.followers = followers;
    }

    /** Returns a benchmark of this primitive, with the default settings. */
    public static Benchmark of(TransferPrimitive primitive) {
        return new Benchmark(Specification.of(new Operation.OfPair(primitive), Sizes.sweep()::countsOf), List.of());
    }

    /** Returns a benchmark of this collective on all ranks, with the default settings. A reduction takes floats. */
    public static Benchmark of(CollectivePrimitive collective) {
        return new Benchmark(Specification.of(new Operation.OfGroup(collective), Sizes.sweep()::countsOf), List.of());
    }

    /**
     * Returns a benchmark of the primitive or collective with this label in the {@code Catalog}, such as
     * {@code stream:16}.
     */
    public static Benchmark named(String label) {
        return new Benchmark(Specification.of(Operation.named(label), Sizes.sweep()::countsOf), List.of());
    }

    /** Sets the primitive. */
    public Benchmark primitive(TransferPrimitive primitive) {
        return with(specification.withOperation(new Operation.OfPair(primitive)));
    }

    /** Sets a collective as the primitive. */
    public Benchmark primitive(CollectivePrimitive collective) {
        return with(specification.withOperation(new Operation.OfGroup(collective)));
    }

    /** Runs a collective on the first so many ranks, from 2 to 131,072, while the others sleep. */
    public Benchmark ranks(int ranks) {
        if (ranks < 2 || ranks > 1 << 17) {
            throw new IllegalArgumentException("A collective has from 2 to 131072 ranks: " + ranks);
        }
        return with(Facts.RANKS, ranks);
    }

    /** Sets the datatype. */
    public Benchmark datatype(DatatypeFactory datatype) {
        return with(specification.payload().withDatatypes(datatype, Optional.empty()));
    }

    /**
     * Sets a datatype for sending and another for receiving, as a face and a ghost face have. Their signatures match.
     */
    public Benchmark datatype(DatatypeFactory sent, DatatypeFactory received) {
        return with(specification.payload().withDatatypes(sent, Optional.of(received)));
    }

    /** Sets which two processes measure, and over what. */
    public Benchmark communicator(CommunicatorFactory communicator) {
        return with(specification.withCommunicator(communicator));
    }

    /** Sets the sizes. */
    public Benchmark sizes(Sizes sizes) {
        return with(specification.payload().withCounts(sizes::countsOf));
    }

    /**
     * Sets the sizes to those that a program sends. The results then say how often it sends each, and how long it takes
     * in all, unless that is zero.
     */
    public Benchmark traffic(Map<Long, Long> countsOfSizes, Duration programTime) {
        SortedMap<Long, Long> counts = new TreeMap<>(countsOfSizes);
        return sizes(Sizes.bytes(
                        counts.keySet().stream().mapToLong(Long::longValue).toArray()))
                .with(
                        Facts.COUNTS,
                        counts.entrySet().stream()
                                .map(size -> size.getKey() + "x" + size.getValue())
                                .collect(Collectors.joining(" ")))
                .with(Facts.PROGRAM_TIME, programTime.isPositive() ? (double) programTime.toNanos() / 1e9 : Double.NaN);
    }

    /** Adds a sink. */
    public Benchmark sink(ResultSink sink) {
        return with(specification.withSinks(
                Stream.concat(specification.sinks().stream(), Stream.of(sink)).toList()));
    }

    /** Adds a listener, which follows any run that this benchmark is part of. */
    public Benchmark progress(Progress progress) {
        return new Benchmark(
                specification,
                Stream.concat(followers.stream(), Stream.of(progress)).toList());
    }

    /**
     * Runs a two-sided primitive on so many threads of each rank at once, up to 1024. Times and bandwidths are those of
     * one thread. More than one need {@link ThreadLevel#MULTIPLE}, and each a core.
     */
    public Benchmark threads(int threads) {
        requireWithin("threads", threads, 1024);
        return with(Facts.THREADS, threads);
    }

    /** Gives each thread a communicator of its own. By default they share one. */
    public Benchmark commPerThread(boolean own) {
        return with(Facts.COMM_PER_THREAD, own);
    }

    /** Sets a text of your own, which is stored with the results. */
    public Benchmark description(String text) {
        return with(Facts.DESCRIPTION, text);
    }

    /**
     * Sends each message as this many, up to 65,536. Their counts differ by at most one element. Sizes of fewer
     * elements are left out, and the result says so.
     */
    public Benchmark segments(int segments) {
        requireWithin("segments", segments, 65_536);
        return with(Facts.SEGMENTS, segments);
    }

    /**
     * Verifies every round, and not just one for each size. Rounds are then timed one at a time, on freshly written
     * buffers, so they read longer than rounds in a batch.
     */
    public Benchmark verify(boolean everyRound) {
        return with(Facts.VERIFY, everyRound);
    }

    /** Also measures how much of the transfer a computation of the same length hides. */
    public Benchmark overlap(boolean overlap) {
        return with(Facts.OVERLAP, overlap);
    }

    /** Takes the buffers from {@code MPI_Alloc_mem}. */
    public Benchmark allocMem(boolean allocMem) {
        return with(Facts.ALLOC_MEM, allocMem);
    }

    /** Sets how the buffers are used from round to round. All but the default time rounds one at a time. */
    public Benchmark buffers(BufferUse use) {
        return with(Facts.BUFFERS, BufferPolicy.valueOf(use.name()));
    }

    /** Sets how the data gets into the message. Packing and unpacking are inside the clock. */
    public Benchmark pack(Pack pack) {
        return with(specification.payload().withPacking(Packing.BuiltIn.valueOf(pack.name())));
    }

    /** Packs and unpacks with your own code. The datatype says where the data lies, for the verification. */
    public Benchmark pack(Packer packer) {
        return with(specification.payload().withPacking(new Packing.Own(packer)));
    }

    /** Keeps the data in Java arrays, and times the copies to and from native memory too. */
    public Benchmark heap(boolean heap) {
        return with(Facts.HEAP, heap);
    }

    /**
     * Also times single rounds, for percentiles: up to 100,000 for each size. On {@code MPI_COMM_WORLD} of an MPI that
     * isn't attached, it first times the two ranks' first exchange on that communicator itself, so no wildcard receive
     * may be pending there.
     */
    public Benchmark tail(boolean tail) {
        return with(Facts.TAIL, tail);
    }

    /** After the sizes, finds each jump between them to the element, and fits a line to each piece of the curve. */
    public Benchmark refine(boolean refine) {
        return with(Facts.REFINE, refine);
    }

    /**
     * Sets a hint. {@code lat_info_numseg}, {@code lat_info_testresult} and {@code lat_info_overlap} are
     * {@link #segments}, {@link #verify} and {@link #overlap}; any other {@code lat_info_} key is an error. The rest go
     * to MPI with the communicator, windows and {@code MPI_Alloc_mem}.
     */
    public Benchmark hint(String key, String value) {
        return switch (key.strip().toLowerCase(Locale.ROOT)) {
            case Hints.SEGMENTS -> segments(Hints.number(key, value));
            case Hints.VERIFY -> verify(Hints.flag(key, value));
            case Hints.OVERLAP -> overlap(Hints.flag(key, value));
            default -> with(specification.withHints(Hints.forMpi(specification.hints(), key.strip(), value.strip())));
        };
    }

    /**
     * Samples each size until the samples' scatter leaves its median within this many percent, at 95%, or its time is
     * up. The default is 1. A row's interval also allows for drift, which more samples don't narrow, so it can be
     * wider.
     */
    public Benchmark precision(double percent) {
        if (!(percent > 0 && percent <= 100)) {
            throw new IllegalArgumentException("The precision must be above 0 and at most 100 percent: " + percent);
        }
        return with(Facts.PRECISION, percent);
    }

    /**
     * Sets how long a size may take to reach the precision, once it has eleven samples. The default is 20 ms; a
     * precision finer than 1% multiplies that by the square of how much finer, up to 10 s. Samples are spread over 100
     * ms at least, or over this time if it is shorter.
     */
    public Benchmark timePerSize(Duration time) {
        requirePositive("time per size", time);
        return with(Facts.TIME_PER_SIZE, (double) time.toNanos() / 1e6);
    }

    /**
     * Takes exactly this many samples of each size, up to 1,000,000, whatever their interval; fewer only if ranks keep
     * losing their cores.
     */
    public Benchmark samples(int samples) {
        requireWithin("samples", samples, Effort.MOST_SAMPLES);
        return with(Facts.SAMPLES, samples);
    }

    /** Puts exactly this many rounds in a sample. By default there are enough to make the clock's cost negligible. */
    public Benchmark rounds(int rounds) {
        requireWithin("rounds", rounds, Integer.MAX_VALUE);
        return with(Facts.ROUNDS, rounds);
    }

    /** Sets how long to wait at most for the JIT to settle: 3 s by default. A result warns when that wasn't enough. */
    public Benchmark warmUpLimit(Duration limit) {
        requirePositive("warm-up limit", limit);
        return with(Facts.WARM_UP, limit);
    }

    /** Sets how long a run may go without progress before the watchdog reports it: 60 s by default. */
    public Benchmark timeout(Duration timeout) {
        requirePositive("time-out", timeout);
        return with(Facts.TIMEOUT, timeout);
    }

    /**
     * Sets whether the watchdog halts the JVM after reporting a stall, since a blocked MPI call can't be interrupted.
     * By default it does, unless MPI is {@linkplain Mpi#attach attached}.
     */
    public Benchmark haltOnStall(boolean halt) {
        return with(Facts.HALT_ON_STALL, halt);
    }

    /**
     * Opens the link, measures and closes it. Ranks that sit out sleep until it is over.
     *
     * @return the result on the ranks that measured, and nothing on the others
     * @throws BenchmarkException if it could not be run to its end
     */
    public Optional<Result> run(Mpi mpi) {
        return runAll(mpi, List.of(this)).stream().findFirst();
    }

    /** Measures as {@link #run(Mpi)} does, on a link that stays open. It takes no communicator setting. */
    public Optional<Result> run(Link link) {
        return flat(results(Orchestrator.run(link, Job.alone(specification), listenerOf(List.of(this))))).stream()
                .findFirst();
    }

    /**
     * Runs benchmarks in turn, as one run. Neighbours with equal communicators share their link, and a sink stays open
     * throughout. A benchmark that this MPI doesn't support is marked so in the sinks, and the others go on.
     *
     * @return the results of the benchmarks in which this rank measured
     * @throws BenchmarkException when one fails, or at the end if any was unsupported. It has the
     *     {@linkplain BenchmarkException#results results} of the others
     */
    public static List<Result> runAll(Mpi mpi, List<Benchmark> benchmarks) {
        return flat(run(mpi, benchmarks, Job::alone));
    }

    /**
     * Measures variants of one question side by side: at each size their samples alternate, on the same buffers, so
     * that drift hits them alike. The first variant's communicator and effort hold for all. {@link Ranking} gives the
     * verdict, and the sinks get it too. An unsupported variant is left out, as in {@link #runAll}.
     *
     * @return one result for each variant on the ranks that measured, and none on the others
     * @throws BenchmarkException if any could not be run to its end
     */
    public static List<Result> interleave(Mpi mpi, List<Benchmark> variants) {
        if (variants.size() < 2) {
            throw new IllegalArgumentException("Ranking takes at least two variants.");
        }
        return flat(results(Orchestrator.run(
                mpi,
                List.of(Job.interleaved(
                        variants.stream().map(variant -> variant.specification).toList())),
                listenerOf(variants))));
    }

    static List<List<Result>> run(Mpi mpi, List<Benchmark> benchmarks, Function<Specification, Job> job) {
        List<Job> jobs = benchmarks.stream()
                .map(benchmark -> job.apply(benchmark.specification))
                .toList();
        return results(Orchestrator.run(mpi, jobs, listenerOf(benchmarks)));
    }

    private static List<List<Result>> results(Orchestrator.Report report) {
        if (report.failure().isPresent()) {
            RunFailure failure = report.failure().get();
            throw new BenchmarkException(
                    failure.outcome().reason(), failure.isAgreed(), failure.getCause(), flat(report.results()));
        }
        return report.results();
    }

    private static ProgressListener listenerOf(List<Benchmark> benchmarks) {
        return new ProgressListener(benchmarks.stream()
                .flatMap(benchmark -> benchmark.followers.stream())
                .distinct()
                .toList());
    }

    private Benchmark with(Specification other) {
        return new Benchmark(other, followers);
    }

    private static List<Result> flat(List<List<Result>> results) {
        return LazyList.concat(results);
    }

    private <T> Benchmark with(Fact<T> setting, T value) {
        return with(specification.with(setting, value));
    }

    private Benchmark with(Payload payload) {
        return with(specification.withPayload(payload));
    }

    static void requireWithin(String what, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException("The number of " + what + " must be from 1 to " + most + ": " + value);
        }
    }

    private static void requirePositive(String what, Duration time) {
        if (!time.isPositive() || time.toDays() > 365) {
            throw new IllegalArgumentException("The " + what + " must be above zero and at most a year.");
        }
    }
}
