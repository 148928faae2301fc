package org.latencysuite.transfers;

import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Requests;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.Round;

/**
 * Block 0 goes to the rank before and block 1 to the rank after, and the blocks from those arrive in the same order.
 */
record Ring() implements CollectivePrimitive {
    @Override
    public String name() {
        return "ring";
    }

    @Override
    public String summary() {
        return "MPI_Irecv and MPI_Isend with both neighbours, and MPI_Waitall";
    }

    @Override
    public Flow flow(int rank, int ranks) {
        return Flow.of(2, 2, side -> Flow.Source.copyOf(neighbour(rank, ranks, side), 1 - side));
    }

    @Override
    public CollectiveTransfer open(Comm comm) {
        int before = neighbour(comm.rank(), comm.size(), 0);
        int after = neighbour(comm.rank(), comm.size(), 1);
        Requests requests = comm.mpi().requests(4);
        return blocks -> new Round() {
            private final Part[] out = {blocks.outgoing(0), blocks.outgoing(1)};
            private final Part[] in = {blocks.incoming(0), blocks.incoming(1)};

            @Override
            public void start() {
                // The tag is the direction, since of two ranks each is both neighbours.
                comm.irecv(in[0], before, 1, requests);
                comm.irecv(in[1], after, 0, requests);
                comm.isend(out[0], before, 0, requests);
                comm.isend(out[1], after, 1, requests);
            }

            @Override
            public void finish() {
                requests.await();
            }
        };
    }

    private static int neighbour(int rank, int ranks, int side) {
        return Math.floorMod(rank + 2 * side - 1, ranks);
    }
}
