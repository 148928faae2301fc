package org.latencysuite.examples.onesided;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** Measures the four one-sided ping-pongs, each into its own file. */
public final class OneSided {
    private OneSided() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(OneSided.class, args).run(mpi -> {
            Benchmark.runAll(
                    mpi,
                    List.of(
                            into("put.winfence", Transfers.putWinFence()),
                            into("get.winfence", Transfers.getWinFence()),
                            into("put.startpost", Transfers.putStartPost()),
                            into("get.startpost", Transfers.getStartPost())));
        });
    }

    private static Benchmark into(String file, TransferPrimitive primitive) {
        return Benchmark.of(primitive).sink(Sinks.file(Path.of(file)));
    }
}
