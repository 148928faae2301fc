package org.latencysuite.examples.ownprimitive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.latencysuite.Benchmark;
import org.latencysuite.Sizes;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.io.Sinks;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.io.report.Report;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.transfers.Transfers;

/** Measures {@link Acknowledged} beside {@code send_recv}, says which wins, and draws both in {@code own.html}. */
public final class Main {
    private Main() {}

    /** Starts two ranks. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of("own.jsonl");
        Benchmark own =
                Benchmark.of(new Acknowledged()).sizes(Sizes.parse("1:1M")).sink(Sinks.file(file));
        List<Benchmark> both = List.of(own, own.primitive(Transfers.sendRecv()));
        List<Result> results = MpiProgram.of(Main.class, args).run(mpi -> Benchmark.interleave(mpi, both));
        Ranking.of(results).forEach(ranking -> ranking.inWords().forEach(System.out::println));
        Report.write(ResultFiles.read(file), Path.of("own.html"));
    }
}
