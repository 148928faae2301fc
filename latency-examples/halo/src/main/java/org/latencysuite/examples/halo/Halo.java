package org.latencysuite.examples.halo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.spi.RankGrid;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/**
 * Finds the fastest way to exchange each face of an array of doubles: as a datatype or packed, two-sided or one-sided.
 * Then it times the whole exchange on all ranks. The arguments are the grid and the number of ghost layers, as in
 * {@code 128,128,128 1}.
 */
public final class Halo {
    private Halo() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        Grid grid = Grid.of(args.length == 0 ? List.of("128,128,128", "1") : List.of(args));
        MpiProgram.of(Halo.class, args).run(mpi -> {
            StringBuilder advice =
                    new StringBuilder(String.format("%-5s %10s %12s  %s%n", "face", "bytes", "us", "use"));
            for (int axis = 0; axis < grid.axes(); axis++) {
                List<Result> results = Benchmark.interleave(mpi, variants(grid, axis));
                if (mpi.world().rank() == 0) {
                    String face = "xyz".substring(axis, axis + 1);
                    report(face, "Face " + face + ", between ranks 0 and 1", results, advice);
                }
            }
            List<Result> whole =
                    Benchmark.interleave(mpi, List.of(wholeExchange(grid, false), wholeExchange(grid, true)));
            if (mpi.world().rank() == 0) {
                String ranks = RankGrid.of(mpi.world().size(), grid.axes()).extents().stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" x "));
                report("all", "All faces at once, on a periodic grid of " + ranks + " ranks", whole, advice);
                System.out.print(advice);
            }
        });
    }

    private static List<Benchmark> variants(Grid grid, int axis) {
        List<Benchmark> variants = new ArrayList<>();
        for (TransferPrimitive primitive : List.of(Transfers.isendIrecvDuplex(), Transfers.putStartPostDuplex())) {
            for (Pack pack : Pack.values()) {
                variants.add(Benchmark.of(primitive)
                        .datatype(grid.layers(axis, grid.cells().get(axis)), grid.layers(axis, 0))
                        .sizes(Sizes.counts(1))
                        .pack(pack));
            }
        }
        return variants;
    }

    private static Benchmark wholeExchange(Grid grid, boolean packs) {
        long bytes =
                2 * IntStream.range(0, grid.axes()).mapToLong(grid::faceBytes).sum();
        return Benchmark.of(new WholeExchange(grid, packs)).sizes(Sizes.bytes(bytes));
    }

    private static void report(String face, String title, List<Result> results, StringBuilder advice) {
        List<Ranking> rankings = Ranking.of(results);
        if (rankings.isEmpty()) {
            advice.append(String.format(
                    "%-5s spoilt, so no advice; run it on an idle machine with a core for each rank%n", face));
            return;
        }
        Ranking.Standings standings = rankings.getFirst().sizes().getFirst();
        System.out.println(title + ": one exchange, and its ratio to the fastest");
        for (Ranking.Entry e : standings.entries()) {
            System.out.printf(
                    Locale.ROOT,
                    "  %-32s %12.2f us %7.2f (%.2f to %.2f)%n",
                    e.variant(),
                    e.microseconds(),
                    e.ratio(),
                    e.low(),
                    e.high());
        }
        results.getFirst().description().warnings().forEach(warning -> System.out.println("  Warning: " + warning));
        System.out.println();
        advice.append(String.format(
                Locale.ROOT,
                "%-5s %10d %12.2f  %s%n",
                face,
                standings.bytes(),
                standings.entries().getFirst().microseconds(),
                String.join(" or ", standings.winners())));
    }
}
