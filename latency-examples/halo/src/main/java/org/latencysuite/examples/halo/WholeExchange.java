package org.latencysuite.examples.halo;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.latencysuite.mpi.Basic;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.Blocks;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.RankGrid;
import org.latencysuite.spi.Round;
import org.latencysuite.spi.Verification;

/**
 * Every rank sends all its faces to its neighbours on a periodic grid of ranks, at once. The array is its own, since
 * faces and ghosts lie in one, and so is the verification.
 *
 * @param packs whether the faces go through {@code MPI_Pack}, instead of as datatypes
 */
record WholeExchange(Grid grid, boolean packs) implements CollectivePrimitive {
    @Override
    public String name() {
        return "isend_irecv pack=" + (packs ? "mpi" : "none");
    }

    @Override
    public Flow flow(int rank, int ranks) {
        return Flow.NONE;
    }

    @Override
    public CollectiveTransfer open(Comm comm) {
        return new Open(comm, grid, packs);
    }

    /** A face and the ghosts beside it, with what goes over the wire for each. */
    private record Side(int neighbour, Part face, Part ghosts, Part outgoing, Part incoming) {}

    private static final class Open implements CollectiveTransfer {
        private final Comm comm;
        private final boolean packs;
        private final Arena arena = Arena.ofConfined();
        private final List<Datatype> datatypes = new ArrayList<>();
        private final MemorySegment array;
        private final Side[] sides;
        private final Requests requests;
        private final Verification verification;

        Open(Comm comm, Grid grid, boolean packs) {
            RankGrid ranks = RankGrid.of(comm.size(), grid.axes());
            this.comm = comm;
            this.packs = packs;
            this.array = arena.allocate(
                    Arrays.stream(grid.whole()).asLongStream().reduce(Double.BYTES, Math::multiplyExact), 4096);
            this.sides = new Side[2 * grid.axes()];
            this.requests = comm.mpi().requests(2 * sides.length);
            this.verification = new GhostVerifier(grid, ranks, comm.rank(), array);
            for (int axis = 0; axis < grid.axes(); axis++) {
                int cells = grid.cells().get(axis);
                long bytes = grid.faceBytes(axis);
                sides[2 * axis] = side(
                        ranks.neighbour(comm.rank(), axis, -1),
                        grid.layers(axis, grid.ghost()),
                        grid.layers(axis, 0),
                        bytes);
                sides[2 * axis + 1] = side(
                        ranks.neighbour(comm.rank(), axis, 1),
                        grid.layers(axis, cells),
                        grid.layers(axis, cells + grid.ghost()),
                        bytes);
            }
        }

        @Override
        public Round prepare(Blocks none) {
            return new Round() {
                @Override
                public void start() {
                    // The tag is the sender's side, since one rank may be both neighbours.
                    for (int i = 0; i < sides.length; i++) {
                        comm.irecv(sides[i].incoming, sides[i].neighbour, i ^ 1, requests);
                    }
                    for (int i = 0; i < sides.length; i++) {
                        if (packs) {
                            comm.pack(sides[i].face, sides[i].outgoing.memory());
                        }
                        comm.isend(sides[i].outgoing, sides[i].neighbour, i, requests);
                    }
                }

                @Override
                public void finish() {
                    requests.await();
                    for (int i = 0; packs && i < sides.length; i++) {
                        comm.unpack(sides[i].incoming.memory(), sides[i].ghosts);
                    }
                }

                @Override
                public Verification verification(Verification standard) {
                    return verification;
                }
            };
        }

        @Override
        public void close() {
            datatypes.forEach(Datatype::close);
            arena.close();
        }

        private Side side(int neighbour, DatatypeFactory ofFace, DatatypeFactory ofGhosts, long bytes) {
            Part face = inArray(ofFace);
            Part ghosts = inArray(ofGhosts);
            return new Side(neighbour, face, ghosts, packs ? buffer(bytes) : face, packs ? buffer(bytes) : ghosts);
        }

        private Part inArray(DatatypeFactory layers) {
            datatypes.add(layers.create(comm.mpi()));
            return comm.mpi().part(array, 0, 1, datatypes.getLast());
        }

        private Part buffer(long bytes) {
            return comm.mpi()
                    .part(
                            arena.allocate(bytes, 4096),
                            0,
                            Math.toIntExact(bytes),
                            comm.mpi().datatype(Basic.BYTE));
        }
    }
}
