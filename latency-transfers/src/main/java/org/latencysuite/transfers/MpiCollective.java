package org.latencysuite.transfers;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.CollectiveCall;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Persistent;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.spi.Blocks;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.Flow.Source;
import org.latencysuite.spi.RankGrid;
import org.latencysuite.spi.Round;

/** One of MPI's collectives, in one of its forms. */
record MpiCollective(Collective collective, CollectiveCall.Form form, CollectiveArguments given)
        implements CollectivePrimitive {
    static MpiCollective of(Collective collective, CollectiveCall.Form form) {
        return new MpiCollective(collective, form, CollectiveArguments.USUAL);
    }

    @Override
    public String name() {
        String plain = collective.name().toLowerCase(Locale.ROOT);
        return switch (form) {
            case BLOCKING -> plain;
            case NON_BLOCKING -> "i" + plain;
            case PERSISTENT -> plain + "_persistent";
        };
    }

    /** It is the same for the three forms. */
    @Override
    public String summary() {
        return CollectiveArguments.formsOf(collective).stream()
                .map(argument -> "[:" + argument + "]")
                .collect(Collectors.joining());
    }

    @Override
    public List<String> arguments() {
        return given.words();
    }

    @Override
    public CollectivePrimitive withArguments(List<String> arguments) {
        return new MpiCollective(collective, form, given.with(arguments, collective, name()));
    }

    @Override
    public Optional<Reduction> reduction() {
        return CollectiveArguments.reduces(collective) ? Optional.of(given.reduction()) : Optional.empty();
    }

    @Override
    public int blocksPerSize(int ranks) {
        return switch (collective) {
            case BARRIER -> 0;
            case REDUCE_SCATTER_BLOCK -> ranks;
            default -> 1;
        };
    }

    @Override
    public Flow flow(int rank, int ranks) {
        int root = given.root();
        if (root >= ranks) {
            throw new IllegalArgumentException(
                    "there is no rank " + root + " among " + ranks + ". Take a root from 0 to " + (ranks - 1) + ".");
        }
        boolean isRoot = rank == root;
        boolean inPlace = isInPlace(rank);
        Flow flow = switch (collective) {
            case BARRIER -> Flow.NONE;
            case BCAST -> Flow.of(isRoot ? 1 : 0, isRoot ? 0 : 1, _ -> Source.copyOf(root, 0));
            case REDUCE -> Flow.of(1, isRoot ? 1 : 0, _ -> Source.reductionOf(ranks, 0));
            case ALLREDUCE -> Flow.of(1, 1, _ -> Source.reductionOf(ranks, 0));
            case GATHER -> Flow.of(1, isRoot ? ranks : 0, from -> Source.copyOf(from, 0));
            case SCATTER -> Flow.of(isRoot ? ranks : 0, inPlace ? 0 : 1, _ -> Source.copyOf(root, rank));
            case ALLGATHER -> Flow.of(1, ranks, from -> Source.copyOf(from, 0));
            case ALLTOALL, ALLTOALLV -> Flow.of(ranks, ranks, from -> Source.copyOf(from, rank));
            case REDUCE_SCATTER_BLOCK -> Flow.of(ranks, 1, _ -> Source.reductionOf(ranks, rank));
            case SCAN -> Flow.of(1, 1, _ -> Source.reductionOf(rank + 1, 0));
            case NEIGHBOR_ALLTOALL ->
                Flow.of(2 * given.dimensions(), 2 * given.dimensions(), block -> neighbour(rank, ranks, block));
        };
        boolean gathers = collective == Collective.GATHER || collective == Collective.ALLGATHER;
        return inPlace && collective != Collective.SCATTER ? flow.inPlaceAt(gathers ? rank : 0) : flow;
    }

    @Override
    public CollectiveTransfer open(Comm ranks) {
        Optional<Comm> grid =
                collective == Collective.NEIGHBOR_ALLTOALL ? Optional.of(gridOf(ranks)) : Optional.empty();
        Comm comm = grid.orElse(ranks);
        boolean inPlace = isInPlace(comm.rank());
        return new CollectiveTransfer() {
            @Override
            public Round prepare(Blocks blocks) {
                return new Call(comm.prepare(new CollectiveCall(
                        collective,
                        form,
                        blocks.outgoing(0),
                        blocks.incoming(0),
                        given.root(),
                        given.reduction(),
                        inPlace)));
            }

            @Override
            public void close() {
                grid.ifPresent(Comm::close);
            }
        };
    }

    private boolean isInPlace(int rank) {
        return given.inPlace() && (rank == given.root() || !CollectiveArguments.hasRoot(collective));
    }

    private Comm gridOf(Comm comm) {
        int[] extents = RankGrid.of(comm.size(), given.dimensions()).extents().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        boolean[] periodic = new boolean[extents.length];
        for (int axis = 0; axis < extents.length; axis++) {
            periodic[axis] = wrapsAround(extents[axis]);
        }
        return comm.grid(extents, periodic);
    }

    /** Each axis has two blocks: that of the neighbour before, and then that of the one after. */
    private Source neighbour(int rank, int ranks, int block) {
        RankGrid grid = RankGrid.of(ranks, given.dimensions());
        int axis = block / 2;
        int step = block % 2 == 0 ? -1 : 1;
        int extent = grid.extents().get(axis);
        int there = grid.coordinate(rank, axis) + step;
        return wrapsAround(extent) || (there >= 0 && there < extent)
                ? Source.copyOf(grid.neighbour(rank, axis, step), block ^ 1)
                : Source.NOBODY;
    }

    /** On a shorter axis one rank would be both neighbours, and MPIs disagree on which of its blocks is which. */
    private static boolean wrapsAround(int extent) {
        return extent > 2;
    }

    private record Call(Persistent call) implements Round {
        @Override
        public void start() {
            call.start();
        }

        @Override
        public void finish() {
            call.await();
        }

        @Override
        public void close() {
            call.close();
        }
    }
}
