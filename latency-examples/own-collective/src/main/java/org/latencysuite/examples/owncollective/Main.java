package org.latencysuite.examples.owncollective;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Collective;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Collectives;

/** Ranks {@link ChainAllreduce} against {@code MPI_Allreduce}. Start two ranks or more. */
public final class Main {
    private Main() {}

    /** Runs on every rank. */
    public static void main(String[] args) {
        try (Mpi mpi = Mpi.start()) {
            Benchmark own = Benchmark.of(new ChainAllreduce())
                    .sizes(Sizes.parse("8,1K,64K,1M"))
                    .sink(Sinks.stdout());
            Benchmark.interleave(mpi, List.of(own, own.primitive(Collectives.blocking(Collective.ALLREDUCE))));
        }
    }
}
