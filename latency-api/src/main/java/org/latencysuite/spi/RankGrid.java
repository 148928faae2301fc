package org.latencysuite.spi;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Ranks laid out on a grid, in the order of {@code MPI_Cart_create}: the last axis varies fastest.
 *
 * @param extents how many ranks lie along each axis
 */
public record RankGrid(List<Integer> extents) {
    /** Copies the list. */
    public RankGrid {
        extents = List.copyOf(extents);
    }

    /** Returns the grid of so many ranks whose axes are as equal as they can be, the longest first. */
    public static RankGrid of(int ranks, int dimensions) {
        if (ranks < 1 || dimensions < 1) {
            throw new IllegalArgumentException("A grid has at least one rank and one dimension.");
        }
        return new RankGrid(split(ranks, dimensions, ranks).orElseThrow());
    }

    /** Returns the rank so many steps along an axis. Past either end, the axis begins again. */
    public int neighbour(int rank, int axis, int steps) {
        int here = coordinate(rank, axis);
        return rank + (Math.floorMod(here + steps, extents.get(axis)) - here) * stride(axis);
    }

    /** Returns where along an axis a rank lies. */
    public int coordinate(int rank, int axis) {
        return rank / stride(axis) % extents.get(axis);
    }

    private int stride(int axis) {
        return extents.stream().skip(axis + 1L).reduce(1, Math::multiplyExact);
    }

    /** Finds the shortest first axis after which the others can be no longer. */
    private static Optional<List<Integer>> split(int ranks, int dimensions, int longest) {
        if (dimensions == 0) {
            return ranks == 1 ? Optional.of(List.of()) : Optional.empty();
        }
        for (int first = 1; first <= Math.min(ranks, longest); first++) {
            Optional<List<Integer>> rest =
                    ranks % first == 0 ? split(ranks / first, dimensions - 1, first) : Optional.empty();
            if (rest.isPresent()) {
                return Optional.of(
                        Stream.concat(Stream.of(first), rest.get().stream()).toList());
            }
        }
        return Optional.empty();
    }
}
