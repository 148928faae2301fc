package example;

import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.transfers.Transfers;

public class Main {
    public static void main(String[] args) {
        MpiProgram.of(Main.class, args).run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .datatype(Datatypes.hpl(4, 8, 2))
                    .sink(Sinks.stdout())
                    .run(mpi); // every rank runs the same lines
        });
    }
}
