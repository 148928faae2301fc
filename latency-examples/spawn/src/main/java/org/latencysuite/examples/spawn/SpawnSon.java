package org.latencysuite.examples.spawn;

import org.latencysuite.Benchmark;
import org.latencysuite.BenchmarkException;
import org.latencysuite.comms.Communicators;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** The process that {@link SpawnFather} starts. It runs the same benchmark from the other side. */
public final class SpawnSon {
    private SpawnSon() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .communicator(Communicators.parent())
                    .run(mpi);
        } catch (BenchmarkException e) {
            // The father has an agreed failure too, and reports it.
            if (!e.agreed()) {
                throw e;
            }
        }
    }
}
