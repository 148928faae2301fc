package org.latencysuite.examples.ownprimitive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.report.Report;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.transfers.Transfers;

/** Measures {@link Acknowledged} beside {@code send_recv}, and draws both in {@code own.html}. Start two ranks. */
public final class Main {
    private Main() {}

    /** Runs on every rank. */
    public static void main(String[] args) throws IOException {
        Path results = Path.of("own.jsonl");
        try (Mpi mpi = Mpi.start()) {
            Benchmark own =
                    Benchmark.of(new Acknowledged()).sizes(Sizes.parse("1:1M")).sink(Sinks.file(results));
            Benchmark.interleave(mpi, List.of(own, own.primitive(Transfers.sendRecv())));
            if (mpi.world().rank() == 0) {
                Report.write(ResultFiles.read(results), Path.of("own.html"));
            }
        }
    }
}
