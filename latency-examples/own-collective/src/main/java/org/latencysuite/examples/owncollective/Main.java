package org.latencysuite.examples.owncollective;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.mpi.Collective;
import org.latencysuite.transfers.Collectives;

/** Ranks {@link ChainAllreduce} against {@code MPI_Allreduce}. */
public final class Main {
    private Main() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(Main.class, args).run(mpi -> {
            Benchmark own = Benchmark.of(new ChainAllreduce())
                    .sizes(Sizes.parse("8,1K,64K,1M"))
                    .sink(Sinks.stdout());
            Benchmark.interleave(mpi, List.of(own, own.primitive(Collectives.blocking(Collective.ALLREDUCE))));
        });
    }
}
