package example;

import org.latencysuite.Benchmark;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

public class Main {
    public static void main(String[] args) {
        try (var mpi = Mpi.start()) {
            Benchmark.of(Transfers.sendRecv())
                    .datatype(Datatypes.hpl(4, 8, 2))
                    .sink(Sinks.stdout())
                    .run(mpi); // every rank runs the same lines
        }
    }
}
