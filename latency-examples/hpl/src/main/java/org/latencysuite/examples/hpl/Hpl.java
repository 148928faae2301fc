package org.latencysuite.examples.hpl;

import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.datatypes.Datatypes;
import org.latencysuite.io.Sinks;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.transfers.Transfers;

/**
 * Measures {@code send_recv} over blocks of doubles with gaps, as HPL sends its panels, and prints the result. The
 * arguments are the number of blocks, their length and the distance between them: 4, 8 and 2 by default.
 */
public final class Hpl {
    private Hpl() {}

    /** Starts its ranks, unless it is one. */
    public static void main(String[] args) {
        DatatypeFactory usual = Datatypes.hpl(4, 8, 2);
        DatatypeFactory panel = args.length == 0 ? usual : usual.withArguments(List.of(args));
        MpiProgram.of(Hpl.class, args).run(mpi -> {
            Benchmark.of(Transfers.sendRecv())
                    .datatype(panel)
                    .sink(Sinks.stdout())
                    .run(mpi);
        });
    }
}
