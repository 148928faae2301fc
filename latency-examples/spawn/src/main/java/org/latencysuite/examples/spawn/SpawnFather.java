package org.latencysuite.examples.spawn;

import java.nio.file.Path;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Spawns {@link SpawnSon} and measures {@code send_recv} with it, into {@code spawn.out}. Start one rank. */
public final class SpawnFather {
    private SpawnFather() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.spawn(SpawnSon.class))
                    .sink(Sinks.file(Path.of("spawn.out")))
                    .run(mpi);
        }
    }
}
