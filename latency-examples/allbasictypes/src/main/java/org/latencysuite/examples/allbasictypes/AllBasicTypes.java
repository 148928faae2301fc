package org.latencysuite.examples.allbasictypes;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} over int, float and double, and prints the results. Start two ranks. */
public final class AllBasicTypes {
    private AllBasicTypes() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark basic = Benchmark.of(Transfers.sendRecv()).sink(Sinks.stdout());
            Benchmark.runAll(
                    mpi,
                    List.of(
                            basic.datatype(Datatypes.ints()),
                            basic.datatype(Datatypes.floats()),
                            basic.datatype(Datatypes.doubles())));
        }
    }
}
