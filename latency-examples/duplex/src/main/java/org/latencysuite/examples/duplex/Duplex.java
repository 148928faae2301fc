package org.latencysuite.examples.duplex;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.TransferPrimitive;
import org.latencysuite.transfers.Transfers;

/** Measures the four one-sided primitives both ways at once, each into its own file. */
public final class Duplex {
    private Duplex() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(Duplex.class, args).run(mpi -> {
            Benchmark.runAll(
                    mpi,
                    List.of(
                            into("put.winfence.duplex", Transfers.putWinFenceDuplex()),
                            into("get.winfence.duplex", Transfers.getWinFenceDuplex()),
                            into("put.startpost.duplex", Transfers.putStartPostDuplex()),
                            into("get.startpost.duplex", Transfers.getStartPostDuplex())));
        });
    }

    private static Benchmark into(String file, TransferPrimitive primitive) {
        return Benchmark.of(primitive).sink(Sinks.file(Path.of(file)));
    }
}
