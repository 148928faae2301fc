package org.latencysuite;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.latencysuite.internal.ManyRanks;
import org.latencysuite.internal.OpenLink;
import org.latencysuite.internal.Runner;
import org.latencysuite.internal.Settings;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Pairs;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Link;
import org.latencysuite.spi.Packer;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/**
 * One primitive over one datatype and one link, at a list of sizes. It is immutable: each setting returns a new
 * benchmark. Every rank runs the same lines, and the two that measure check that their settings agree.
 *
 * <p>By default it sends bytes between ranks 0 and 1 of {@code MPI_COMM_WORLD}, at {@link Sizes#sweep()}, and writes to
 * no sink. A setting that is out of range throws {@link IllegalArgumentException} at once.
 */
public final class Benchmark {
    private final Settings settings;

    private Benchmark(Settings settings) {
        this.settings = settings;
    }

    /** Returns a benchmark of this primitive, with the default settings. */
    public static Benchmark of(TransferPrimitive primitive) {
        return new Benchmark(new Settings(primitive));
    }

    /** Sets the primitive. */
    public Benchmark primitive(TransferPrimitive primitive) {
        return with(s -> s.primitive = primitive);
    }

    /** Sets the datatype. */
    public Benchmark datatype(DatatypeFactory datatype) {
        return with(s -> {
            s.datatype = datatype;
            s.receiveDatatype = null;
        });
    }

    /**
     * Sets a datatype for sending and another for receiving, as a face and a ghost face have. Their signatures match.
     */
    public Benchmark datatype(DatatypeFactory sent, DatatypeFactory received) {
        return with(s -> {
            s.datatype = sent;
            s.receiveDatatype = received;
        });
    }

    /** Sets which two processes measure, and over what. */
    public Benchmark communicator(CommunicatorFactory communicator) {
        return with(s -> s.communicator = communicator);
    }

    /** Sets the sizes. */
    public Benchmark sizes(Sizes sizes) {
        return with(s -> s.sizes = sizes);
    }

    /** Adds a sink. */
    public Benchmark sink(ResultSink sink) {
        return with(
                s -> s.sinks = Stream.concat(s.sinks.stream(), Stream.of(sink)).toList());
    }

    /** Sets a text of your own, which is stored with the results. */
    public Benchmark description(String text) {
        return with(s -> s.description = text);
    }

    /**
     * Sends each message as this many, up to 65,536. Their counts differ by at most one element. Sizes of fewer
     * elements are left out, and the result says so.
     */
    public Benchmark segments(int segments) {
        requireWithin("segments", segments, 65_536);
        return with(s -> s.segments = segments);
    }

    /**
     * Verifies every round, and not just one for each size. Rounds are then timed one at a time, on freshly written
     * buffers, so they read longer than rounds in a batch.
     */
    public Benchmark verify(boolean everyRound) {
        return with(s -> s.verify = everyRound);
    }

    /** Also measures how much of the transfer a computation of the same length hides. */
    public Benchmark overlap(boolean overlap) {
        return with(s -> s.overlap = overlap);
    }

    /** Takes the buffers from {@code MPI_Alloc_mem}. */
    public Benchmark allocMem(boolean allocMem) {
        return with(s -> s.allocMem = allocMem);
    }

    /** Sets how the buffers are used from round to round. All but the default time rounds one at a time. */
    public Benchmark buffers(BufferUse use) {
        return with(s -> s.buffers = use);
    }

    /** Sets how the data gets into the message. Packing and unpacking are inside the clock. */
    public Benchmark pack(Pack pack) {
        return with(s -> {
            s.pack = pack;
            s.packer = null;
        });
    }

    /** Packs and unpacks with your own code. The datatype says where the data lies, for the verification. */
    public Benchmark pack(Packer packer) {
        return with(s -> {
            s.pack = Pack.NONE;
            s.packer = packer;
        });
    }

    /** Keeps the data in Java arrays, and times the copies to and from native memory too. */
    public Benchmark heap(boolean heap) {
        return with(s -> s.heap = heap);
    }

    /**
     * Also times single rounds, for percentiles: up to 100,000 for each size. On {@code MPI_COMM_WORLD} of an MPI that
     * isn't attached, it first times the two ranks' first exchange on that communicator itself, so no wildcard receive
     * may be pending there.
     */
    public Benchmark tail(boolean tail) {
        return with(s -> s.tail = tail);
    }

    /** After the sizes, finds each jump between them to the element, and fits a line to each piece of the curve. */
    public Benchmark refine(boolean refine) {
        return with(s -> s.refine = refine);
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
            default -> with(s -> s.hints = Hints.forMpi(s.hints, key.strip(), value.strip()));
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
        return with(s -> s.precision = percent);
    }

    /**
     * Sets how long a size may take to reach the precision, once it has ten samples. The default is 40 ms; a precision
     * finer than 1% multiplies that by the square of how much finer, up to 10 s.
     */
    public Benchmark timePerSize(Duration time) {
        requirePositive("time per size", time);
        return with(s -> s.timePerSize = time);
    }

    /** Takes exactly this many samples of each size, up to 1,000,000, whatever their interval. */
    public Benchmark samples(int samples) {
        requireWithin("samples", samples, Settings.MOST_SAMPLES);
        return with(s -> s.samples = samples);
    }

    /** Puts exactly this many rounds in a sample. By default there are enough to make the clock's cost negligible. */
    public Benchmark rounds(int rounds) {
        requireWithin("rounds", rounds, Integer.MAX_VALUE);
        return with(s -> s.rounds = rounds);
    }

    /** Sets how long to wait at most for the JIT to settle: 3 s by default. A result warns when that wasn't enough. */
    public Benchmark warmUpLimit(Duration limit) {
        requirePositive("warm-up limit", limit);
        return with(s -> s.warmUpLimit = limit);
    }

    /** Sets how long a run may go without progress before the watchdog reports it: 60 s by default. */
    public Benchmark timeout(Duration timeout) {
        requirePositive("time-out", timeout);
        return with(s -> s.timeout = timeout);
    }

    /**
     * Sets whether the watchdog halts the JVM after reporting a stall, since a blocked MPI call can't be interrupted.
     * By default it does, unless MPI is {@linkplain Mpi#attach attached}.
     */
    public Benchmark haltOnStall(boolean halt) {
        return with(s -> s.haltOnStall = halt);
    }

    /**
     * Opens the link, measures and closes it. Ranks that sit out sleep until it is over.
     *
     * @return the result on the two ranks that measured, and nothing on the others
     * @throws BenchmarkException if it could not be run to its end
     */
    public Optional<Result> run(Mpi mpi) {
        return runAll(mpi, List.of(this)).stream().findFirst();
    }

    /** Measures as {@link #run(Mpi)} does, on a link that stays open. The communicator setting is ignored. */
    public Optional<Result> run(Link link) {
        return Runner.run((OpenLink) link, settings).stream().findFirst();
    }

    /**
     * Runs benchmarks in turn, as one run. Neighbours with equal communicators share their link, and a sink stays open
     * throughout. A benchmark that this MPI doesn't support is marked so in the sinks, and the others go on.
     *
     * @return the results of the benchmarks in which this rank measured
     * @throws BenchmarkException when one fails, or at the end if any was unsupported
     */
    public static List<Result> runAll(Mpi mpi, List<Benchmark> benchmarks) {
        return Runner.run(mpi, settingsOf(benchmarks).stream().map(List::of).toList());
    }

    /**
     * Measures variants of one question side by side: at each size their samples alternate, on the same buffers, so
     * that drift hits them alike. The first variant's communicator and effort hold for all. {@link Ranking} gives the
     * verdict, and the sinks get it too; they get all variants but the first only at the end.
     *
     * @return one result for each variant on the two ranks that measured, and none on the others
     * @throws BenchmarkException if any could not be run to its end
     */
    public static List<Result> interleave(Mpi mpi, List<Benchmark> variants) {
        if (variants.size() < 2) {
            throw new IllegalArgumentException("Ranking takes at least two variants.");
        }
        return Runner.run(mpi, List.of(settingsOf(variants)));
    }

    /**
     * Measures pairs of {@code MPI_COMM_WORLD} at the same time, in step: ranks 0 and 1, 2 and 3, and so on. The
     * communicator setting is ignored.
     *
     * @return the results on rank 0, which writes to the sinks; elsewhere nothing
     */
    public Optional<Pairs> runPairs(Mpi mpi, int pairs) {
        requireWithin("pairs", pairs, Integer.MAX_VALUE / 2);
        return ManyRanks.pairs(mpi, settings, pairs);
    }

    /**
     * Measures every pair of {@code MPI_COMM_WORLD}, many at once unless a host has more ranks than cores, and then the
     * slow ones again alone. Give it a short list of sizes. The communicator setting is ignored.
     *
     * @return the survey on rank 0, which writes to the sinks; elsewhere nothing
     */
    public Optional<Fabric> runAllPairs(Mpi mpi) {
        return ManyRanks.allPairs(mpi, settings);
    }

    private static List<Settings> settingsOf(List<Benchmark> benchmarks) {
        return benchmarks.stream().map(benchmark -> benchmark.settings).toList();
    }

    private Benchmark with(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new Benchmark(copy);
    }

    private static void requireWithin(String what, int value, int most) {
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
