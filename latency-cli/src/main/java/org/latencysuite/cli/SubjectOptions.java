package org.latencysuite.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.latencysuite.Benchmark;
import org.latencysuite.Pack;
import org.latencysuite.result.Pattern;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.TransferPrimitive;
import picocli.CommandLine.Option;

/** The options whose lists a run multiplies out. */
final class SubjectOptions {
    @Option(
            names = "--primitive",
            split = ",",
            paramLabel = "NAME",
            description = "Default: send_recv. See latency list.")
    private List<String> primitives = new ArrayList<>(List.of("send_recv"));

    @Option(
            names = "--datatype",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Default: byte. Arguments follow colons, as in hpl_types:4:8:2. SENT/RECEIVED gives each side its own.")
    private List<String> datatypes = new ArrayList<>(List.of("byte"));

    @Option(names = "--pack", split = ",", paramLabel = "HOW", description = "none (default), mpi or java.")
    private List<String> packs = new ArrayList<>(List.of("none"));

    @Option(
            names = "--window",
            paramLabel = "N",
            description = "The messages in flight in stream and stream_duplex: 64.")
    private @Nullable Integer window;

    /** Returns every combination, each with the rest of its settings added. */
    List<Benchmark> benchmarks(UnaryOperator<Benchmark> rest) {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (TransferPrimitive primitive : primitives()) {
            for (String datatype : datatypes) {
                for (String pack : packs) {
                    Benchmark benchmark = Benchmark.of(primitive).pack(MethodOptions.named(Pack.class, "--pack", pack));
                    String[] sides = datatype.split("/", 2);
                    DatatypeFactory sent = Catalog.find(DatatypeFactory.class, sides[0]);
                    benchmarks.add(rest.apply(
                            sides.length == 1
                                    ? benchmark.datatype(sent)
                                    : benchmark.datatype(sent, Catalog.find(DatatypeFactory.class, sides[1]))));
                }
            }
        }
        return benchmarks;
    }

    private List<TransferPrimitive> primitives() {
        List<TransferPrimitive> found = new ArrayList<>();
        boolean anyStream = false;
        for (String label : primitives) {
            TransferPrimitive primitive = Catalog.find(TransferPrimitive.class, label);
            boolean streams = primitive.pattern() == Pattern.STREAM || primitive.pattern() == Pattern.STREAM_DUPLEX;
            anyStream |= streams;
            if (streams && window != null && label.contains(":")) {
                throw new IllegalArgumentException(label + " has a window already. Leave that or --window out.");
            }
            found.add(streams && window != null ? primitive.withArguments(List.of(window.toString())) : primitive);
        }
        if (window != null && !anyStream) {
            throw new IllegalArgumentException("--window is for streams. Add --primitive stream.");
        }
        return found;
    }
}
