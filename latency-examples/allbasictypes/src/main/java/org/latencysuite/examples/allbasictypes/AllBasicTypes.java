package org.latencysuite.examples.allbasictypes;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} over int, float and double, and prints the results. */
public final class AllBasicTypes {
    private AllBasicTypes() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(AllBasicTypes.class, args).run(mpi -> {
            Benchmark basic = Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout());
            Benchmark.runAll(
                    mpi,
                    List.of(
                            basic.datatype(Datatypes.ints()),
                            basic.datatype(Datatypes.floats()),
                            basic.datatype(Datatypes.doubles())));
        });
    }
}
