package org.latencysuite.examples.alltransfer;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Measures the four two-sided primitives over bytes, and prints the results. Start two ranks. */
public final class AllTransfer {
    private AllTransfer() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark basic = Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout());
            Benchmark.runAll(
                    mpi,
                    List.of(
                            basic,
                            basic.primitive(Transfers.combinedSendrecv()),
                            basic.primitive(Transfers.isendRecv()),
                            basic.primitive(Transfers.sendIrecv())));
        }
    }
}
