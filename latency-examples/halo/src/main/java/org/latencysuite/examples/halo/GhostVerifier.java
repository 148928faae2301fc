package org.latencysuite.examples.halo;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Optional;
import org.latencysuite.spi.RankGrid;
import org.latencysuite.spi.Verification;

/** Verifies that each ghost holds its neighbour's cell after an exchange, and that no other cell changed. */
record GhostVerifier(Grid grid, RankGrid ranks, int rank, MemorySegment array) implements Verification {
    @Override
    public void arrange(long round) {
        for (long cell = 0; cell < cells(); cell++) {
            array.setAtIndex(JAVA_LONG, cell, mark(rank, cell, round));
        }
    }

    @Override
    public Optional<String> check(long round) {
        int[] whole = grid.whole();
        int[] at = new int[whole.length];
        for (long cell = 0; cell < cells(); cell++) {
            if (array.getAtIndex(JAVA_LONG, cell) != expected(whole, at, cell, round)) {
                return Optional.of("the cell at " + Arrays.toString(at) + ", counting the ghosts, is wrong.");
            }
            for (int axis = whole.length - 1; axis >= 0 && ++at[axis] == whole[axis]; axis--) {
                at[axis] = 0;
            }
        }
        return Optional.empty();
    }

    private long expected(int[] whole, int[] at, long cell, long round) {
        long value = mark(rank, cell, round);
        int beyond = 0;
        long stride = 1;
        for (int axis = whole.length - 1; axis >= 0; stride *= whole[axis--]) {
            int step = at[axis] < grid.ghost() ? -1 : at[axis] >= whole[axis] - grid.ghost() ? 1 : 0;
            if (step != 0) {
                beyond++;
                value = mark(
                        ranks.neighbour(rank, axis, step),
                        cell - step * stride * grid.cells().get(axis),
                        round);
            }
        }
        // Edges and corners aren't exchanged.
        return beyond > 1 ? mark(rank, cell, round) : value;
    }

    private long cells() {
        return array.byteSize() / Double.BYTES;
    }

    private static long mark(int rank, long cell, long round) {
        return ((long) rank << 40) + 1021 * round + cell;
    }
}
