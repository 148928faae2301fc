package org.latencysuite.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Result;
import org.latencysuite.result.Timing;
import org.latencysuite.transfers.Transfers;

/** The ranks that count how often a repeat's interval holds the median of all repeats. The arguments are sizes. */
public final class Repeats {
    private static final int REPEATS = 100;
    private static final int SAMPLES = 33;

    private Repeats() {}

    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            for (String size : args) {
                Benchmark benchmark = Benchmark.of(Transfers.sendRecv()).sizes(Sizes.parse(size));
                List<Timing> inARow = Stream.generate(
                                () -> time(benchmark.run(mpi).orElseThrow()))
                        .limit(REPEATS)
                        .toList();
                List<Timing> interleaved = Benchmark.interleave(mpi, Collections.nCopies(REPEATS, benchmark)).stream()
                        .map(Repeats::time)
                        .toList();
                // Nothing but the machine differs between the pieces of one unbroken series.
                double[] unbroken = time(benchmark
                                .samples(REPEATS * SAMPLES)
                                .run(mpi)
                                .orElseThrow())
                        .samples();
                List<Timing> pieces = IntStream.range(0, REPEATS)
                        .mapToObj(i -> Timing.of(Arrays.copyOfRange(unbroken, i * SAMPLES, (i + 1) * SAMPLES)))
                        .toList();
                if (mpi.world().rank() == 0) {
                    System.out.printf(
                            "%5s  in a row %s  pieces of one series %s  interleaved %s  target 90%%%n",
                            size, summary(inARow), summary(pieces), summary(interleaved));
                }
            }
        }
    }

    private static Timing time(Result result) {
        return result.rows().getFirst().time();
    }

    private static String summary(List<Timing> repeats) {
        double overall = Timing.of(repeats.stream().mapToDouble(Timing::median).toArray())
                .median();
        long holding = repeats.stream()
                .filter(time -> Math.abs(time.median() - overall) <= time.median() * time.intervalPercent() / 100)
                .count();
        double[] errors = repeats.stream()
                .mapToDouble(time -> 100 * Math.abs(time.median() / overall - 1))
                .sorted()
                .toArray();
        return String.format(
                Locale.ROOT,
                "%3d%% %5.1f%% +/-%.1f%%",
                100 * holding / REPEATS,
                errors[REPEATS * 9 / 10 - 1],
                Timing.of(repeats.stream().mapToDouble(Timing::intervalPercent).toArray())
                        .median());
    }
}
