package org.latencysuite.examples.alldertypes;

import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.transfers.Transfers;

/** Measures {@code send_recv} over the four fixed derived datatypes, each into its own file. */
public final class AllDerTypes {
    private AllDerTypes() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        MpiProgram.of(AllDerTypes.class, args).run(mpi -> {
            Benchmark.runAll(
                    mpi,
                    List.of(
                            into("twocontint.out", Datatypes.twoContInt()),
                            into("twovecint-nogap.out", Datatypes.twoVecIntNoGap()),
                            into("twovecint-gap.out", Datatypes.twoVecIntTwoIntGap()),
                            into("92elements.out", Datatypes.ninetyTwoElements())));
        });
    }

    private static Benchmark into(String file, DatatypeFactory datatype) {
        return Benchmark.of(Transfers.sendRecv()).datatype(datatype).sink(Sinks.file(Path.of(file)));
    }
}
