package org.latencysuite.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.latencysuite.Benchmark;
import org.latencysuite.BufferUse;
import org.latencysuite.mpi.ThreadLevel;
import picocli.CommandLine.Option;

/** The options for hints and effort. */
final class MethodOptions {
    @Option(names = "--segments", paramLabel = "N", description = "Send each message as N messages.")
    private @Nullable Integer segments;

    @Option(
            names = "--verify",
            description = "Verify every round, timing one at a time. Default: one round of each size.")
    private boolean verify;

    @Option(names = "--overlap", description = "Also measure how much of the transfer a computation hides.")
    private boolean overlap;

    @Option(names = "--alloc-mem", description = "Take the buffers from MPI_Alloc_mem.")
    private boolean allocMem;

    @Option(names = "--buffers", paramLabel = "USE", description = "reused (default), rotating, rewritten or fresh.")
    private String buffers = "reused";

    @Option(names = "--heap", description = "Keep the data in Java arrays, and time the copies too.")
    private boolean heap;

    @Option(names = "--tail", description = "Also time single rounds, for percentiles, and the link's first exchange.")
    private boolean tail;

    @Option(names = "--refine", description = "Find each jump in the curve, and fit a line to each piece.")
    private boolean refine;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Run a two-sided primitive on N threads of each rank, under MPI_THREAD_MULTIPLE.")
    private @Nullable Integer threads;

    @Option(names = "--comm-per-thread", description = "Give each thread a communicator. Default: they share one.")
    private boolean commPerThread;

    @Option(names = "--hint", paramLabel = "KEY=VALUE", description = "A lat_info_* hint, or one for MPI. Repeatable.")
    private Map<String, String> hints = new LinkedHashMap<>();

    @Option(names = "--precision", paramLabel = "PERCENT", description = "The 95%% interval to aim for. Default: 1.")
    private @Nullable String precision;

    @Option(names = "--samples", paramLabel = "N", description = "Take exactly N samples of each size.")
    private @Nullable Integer samples;

    @Option(names = "--rounds", paramLabel = "N", description = "Put exactly N rounds in a sample.")
    private @Nullable Integer rounds;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Wait at most this long for the JIT to settle: 3.")
    private @Nullable String warmUp;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long without progress: 60.")
    private @Nullable String timeout;

    Benchmark applyTo(Benchmark plain) {
        Benchmark benchmark = plain.allocMem(allocMem)
                .buffers(named(BufferUse.class, "--buffers", buffers))
                .heap(heap)
                .tail(tail)
                .refine(refine);
        for (Map.Entry<String, String> hint : hints.entrySet()) {
            benchmark = benchmark.hint(hint.getKey(), hint.getValue());
        }
        benchmark = verify ? benchmark.verify(true) : benchmark;
        benchmark = overlap ? benchmark.overlap(true) : benchmark;
        if (commPerThread && threads == null) {
            throw new IllegalArgumentException("--comm-per-thread is for threads. Add --threads N.");
        }
        benchmark = threads == null ? benchmark : benchmark.threads(threads).commPerThread(commPerThread);
        benchmark = segments == null ? benchmark : benchmark.segments(segments);
        benchmark = samples == null ? benchmark : benchmark.samples(samples);
        benchmark = rounds == null ? benchmark : benchmark.rounds(rounds);
        benchmark = precision == null ? benchmark : benchmark.precision(number("--precision", precision, "%"));
        benchmark = warmUp == null ? benchmark : benchmark.warmUpLimit(seconds("--warm-up", warmUp));
        return timeout == null ? benchmark : benchmark.timeout(seconds("--timeout", timeout));
    }

    ThreadLevel threadLevel() {
        return threads == null ? ThreadLevel.SINGLE : ThreadLevel.MULTIPLE;
    }

    void applyTo(LaunchOptions launch) {
        launch.coresPerRank = threads == null ? 1 : threads;
        if (timeout != null) {
            launch.timeout = seconds("--timeout", timeout);
        }
    }

    static Duration seconds(String option, String text) {
        return Duration.ofNanos(Math.round(1e9 * number(option, text, "s")));
    }

    static <E extends Enum<E>> E named(Class<E> kind, String option, String name) {
        List<String> known = Arrays.stream(kind.getEnumConstants())
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = known.indexOf(name.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException("Unknown name '" + name + "' for " + option + ". The known ones are: "
                    + String.join(", ", known) + ".");
        }
        return kind.getEnumConstants()[index];
    }

    /** Reads a number that may have its unit after it. */
    static double number(String option, String text, String unit) {
        String digits = text.strip();
        digits = digits.endsWith(unit)
                ? digits.substring(0, digits.length() - unit.length()).strip()
                : digits;
        try {
            return new BigDecimal(digits).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(option + " takes a number such as 2 or 0.5, not '" + text + "'.", e);
        }
    }
}
