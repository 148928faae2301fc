package org.latencysuite.cli;

import org.latencysuite.Benchmark;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for hints and effort. */
final class MethodOptions {
    @Option(names = "--segments", paramLabel = "N", description = "Send each message as N messages.")
    private @Nullable Integer segments;

    @Option(names = "--verify", description = "Verify every round, timing one at a time. Default: one round of each size.")
    private boolean verify;

    @Option(names = "--overlap", description = "Also measure how much of the transfer a computation hides.")
    private boolean overlap;

    @Option(names = "--alloc-mem", description = "Take the buffers from MPI_Alloc_mem.")
    private boolean allocMem;

    @Option(names = "--hint", paramLabel = "KEY=VALUE", description = "A lat_info_* hint, or one for MPI. Repeatable.")
    private Map<String, String> hints = new LinkedHashMap<>();

    @Option(names = "--precision", paramLabel = "PERCENT", description = "The 95%% interval to aim for. Default: 1.")
    private @Nullable String precision;

    @Option(names = "--samples", paramLabel = "N", description = "Take exactly N samples of each size.")
    private @Nullable Integer samples;

    @Option(names = "--rounds", paramLabel = "N", description = "Put exactly N rounds in a sample.")
    private @Nullable Integer rounds;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long without progress: 60.")
    private @Nullable String timeout;

    Benchmark applyTo(Benchmark plain) {
        Benchmark benchmark = plain.allocMem(allocMem);
        for (Map.Entry<String, String> hint : hints.entrySet()) {
            benchmark = benchmark.hint(hint.getKey(), hint.getValue());
        }
        benchmark = verify ? benchmark.verify(true) : benchmark;
        benchmark = overlap ? benchmark.overlap(true) : benchmark;
        benchmark = segments == null ? benchmark : benchmark.segments(segments);
        benchmark = samples == null ? benchmark : benchmark.samples(samples);
        benchmark = rounds == null ? benchmark : benchmark.rounds(rounds);
        benchmark = precision == null ? benchmark : benchmark.precision(number("--precision", precision, "%"));
        return timeout == null
                ? benchmark
                : benchmark.timeout(Duration.ofMillis(Math.round(1000 * number("--timeout", timeout, "s"))));
    }

    /** Reads a number that may have its unit after it. */
    static double number(String option, String text, String unit) {
        String digits = text.strip();
        digits = digits.endsWith(unit) ? digits.substring(0, digits.length() - unit.length()).strip() : digits;
        try {
            return new BigDecimal(digits).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(option + " takes a number such as 2 or 0.5, not '" + text + "'.", e);
        }
    }
}
