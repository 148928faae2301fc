package org.latencysuite.examples.halo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.Sizes;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/**
 * Finds the fastest way to exchange each face of a 3-D array of doubles: as a datatype or packed, two-sided or
 * one-sided. The arguments are the grid and the number of ghost layers, as in {@code 128,128,128 1}. Start two ranks.
 */
public final class Halo {
    private Halo() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        Grid grid = Grid.of(args.length == 0 ? List.of("128,128,128", "1") : List.of(args));
        try (Mpi mpi = Mpi.start()) {
            StringBuilder advice =
                    new StringBuilder(String.format("%-5s %10s %12s  %s%n", "face", "bytes", "us", "use"));
            for (int axis = 0; axis < 3; axis++) {
                List<Result> results = Benchmark.interleave(mpi, variants(grid, axis));
                if (mpi.world().rank() == 0) {
                    report("xyz".charAt(axis), results, advice);
                }
            }
            if (mpi.world().rank() == 0) {
                System.out.print(advice);
            }
        }
    }

    private static List<Benchmark> variants(Grid grid, int axis) {
        List<Benchmark> variants = new ArrayList<>();
        for (TransferPrimitive primitive : List.of(Transfers.isendIrecvDuplex(), Transfers.putStartPostDuplex())) {
            for (Pack pack : Pack.values()) {
                variants.add(Benchmark.of(primitive)
                        .datatype(grid.layers(axis, grid.cells.get(axis)), grid.layers(axis, 0))
                        .sizes(Sizes.counts(1))
                        .pack(pack));
            }
        }
        return variants;
    }

    private static void report(char face, List<Result> results, StringBuilder advice) {
        List<Ranking> rankings = Ranking.of(results);
        if (rankings.isEmpty()) {
            advice.append(face).append("     spoilt by the machine, so no advice; run it again while it is idle\n");
            return;
        }
        Ranking.Standings standings = rankings.getFirst().sizes().getFirst();
        System.out.printf("Face %c: one exchange, and its ratio to the fastest%n", face);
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
                "%-5c %10d %12.2f  %s%n",
                face,
                standings.bytes(),
                standings.entries().getFirst().microseconds(),
                String.join(" or ", standings.winners())));
    }

    /**
     * One rank's array, in C order: z varies fastest.
     *
     * @param cells its extent along x, y and z, without ghosts
     * @param ghost how many ghost layers lie on each side
     */
    public record Grid(List<Integer> cells, int ghost) {
        /** Reads the two arguments. */
        public static Grid of(List<String> arguments) {
            if (!String.join(" ", arguments).matches("\\d{1,6}([,x] ?\\d{1,6}){2} [1-9]\\d{0,5}")) {
                throw new IllegalArgumentException(
                        "halo takes a grid such as 128,128,128 and a number of ghost layers from 1 up, not " + arguments
                                + ".");
            }
            List<Integer> cells = Stream.of(arguments.get(0).split("[,x] ?", -1))
                    .map(Integer::valueOf)
                    .toList();
            int ghost = Integer.parseInt(arguments.get(1));
            if (Collections.min(cells) < ghost) {
                throw new IllegalArgumentException(
                        "The grid must have at least " + ghost + " cells each way, one for each ghost layer.");
            }
            return new Grid(cells, ghost);
        }

        /**
         * Returns the layers across an axis from an index on: 0 for the near ghosts, the number of cells for the far
         * face.
         */
        DatatypeFactory layers(int axis, int from) {
            int[] whole = cells.stream().mapToInt(count -> count + 2 * ghost).toArray();
            int[] part = cells.stream().mapToInt(count -> count).toArray();
            int[] start = {ghost, ghost, ghost};
            part[axis] = ghost;
            start[axis] = from;
            return Datatypes.subarray(Basic.DOUBLE, whole, part, start);
        }
    }
}
