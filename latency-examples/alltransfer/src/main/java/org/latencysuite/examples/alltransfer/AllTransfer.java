package org.latencysuite.examples.alltransfer;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Measures the four two-sided primitives over bytes, and prints the results. */
public final class AllTransfer {
    private AllTransfer() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(AllTransfer.class, args).run(mpi -> {
            Benchmark basic = Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout());
            Benchmark.runAll(
                    mpi,
                    List.of(
                            basic,
                            basic.primitive(Transfers.combinedSendrecv()),
                            basic.primitive(Transfers.isendRecv()),
                            basic.primitive(Transfers.sendIrecv())));
        });
    }
}
