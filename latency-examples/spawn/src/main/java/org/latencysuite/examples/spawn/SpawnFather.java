package org.latencysuite.examples.spawn;

import java.nio.file.Path;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.Communicators;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Spawns {@link SpawnSon} and measures {@code send_recv} with it, into {@code spawn.out}. */
public final class SpawnFather {
    private SpawnFather() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(SpawnFather.class, args).spawning().run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.spawn(SpawnSon.class))
                    .sink(Sinks.file(Path.of("spawn.out")))
                    .run(mpi);
        });
    }
}
