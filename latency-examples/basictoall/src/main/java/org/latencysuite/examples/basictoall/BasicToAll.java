package org.latencysuite.examples.basictoall;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} between rank 0 and each other rank in turn, while the rest sleep. */
public final class BasicToAll {
    private BasicToAll() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(BasicToAll.class, args).run(mpi -> {
            Benchmark basic = Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout());
            List<Benchmark> all = new ArrayList<>(List.of(basic));
            for (int partner = 2; partner < mpi.world().size(); partner++) {
                all.add(basic.communicator(Communicators.world(0, partner)));
            }
            Benchmark.runAll(mpi, all);
        });
    }
}
