package org.latencysuite.examples.owncollective;

import java.util.Optional;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Part;
import org.latencysuite.mpi.Reduction;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CollectiveTransfer;
import org.latencysuite.spi.Flow;
import org.latencysuite.spi.Round;

/** Adds up along the ranks, and passes the sum back the same way. */
public final class ChainAllreduce implements CollectivePrimitive {
    /** Creates it, as {@code ServiceLoader} does. */
    public ChainAllreduce() {}

    @Override
    public String name() {
        return "chain_allreduce";
    }

    @Override
    public Optional<Reduction> reduction() {
        return Optional.of(Reduction.SUM);
    }

    @Override
    public Flow flow(int rank, int ranks) {
        return Flow.of(1, 1, block -> Flow.Source.reductionOf(ranks, block));
    }

    @Override
    public CollectiveTransfer open(Comm comm) {
        int rank = comm.rank();
        boolean isLast = rank == comm.size() - 1;
        return blocks -> new Round() {
            private final Part own = blocks.outgoing(0);
            private final Part sum = blocks.incoming(0);

            @Override
            public void start() {
                if (rank > 0) {
                    comm.recv(sum, rank - 1, 0);
                    comm.reduceLocal(own, sum, Reduction.SUM);
                }
                if (!isLast) {
                    comm.send(rank == 0 ? own : sum, rank + 1, 0);
                }
            }

            @Override
            public void finish() {
                if (!isLast) {
                    comm.recv(sum, rank + 1, 0);
                }
                if (rank > 0) {
                    comm.send(sum, rank - 1, 0);
                }
            }
        };
    }
}
