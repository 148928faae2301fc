package org.latencysuite.examples.onesided;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** Measures the four one-sided ping-pongs, each into its own file. Start two ranks. */
public final class OneSided {
    private OneSided() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark.runAll(
                    mpi,
                    List.of(
                            into("put.winfence", Transfers.putWinFence()),
                            into("get.winfence", Transfers.getWinFence()),
                            into("put.startpost", Transfers.putStartPost()),
                            into("get.startpost", Transfers.getStartPost())));
        }
    }

    private static Benchmark into(String file, TransferPrimitive primitive) {
        return Benchmark.of(primitive).sink(Sinks.file(Path.of(file)));
    }
}
