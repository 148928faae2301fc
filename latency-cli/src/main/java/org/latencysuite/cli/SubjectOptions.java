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
                    "Default: byte, or float in a reduction. Arguments follow colons, as in hpl_types:4:8:2. SENT/RECEIVED gives each side its own.")
    private List<String> datatypes = new ArrayList<>();

    @Option(names = "--pack", split = ",", paramLabel = "HOW", description = "none (default), mpi or java.")
    private List<String> packs = new ArrayList<>(List.of("none"));

    @Option(
            names = "--window",
            paramLabel = "N",
            description = "The messages in flight in stream and stream_duplex: 64.")
    private @Nullable Integer window;

    @Option(
            names = "--on-ranks",
            split = ",",
            paramLabel = "N",
            description = "How many ranks a collective has, as in 2,4,8,all. Default: all.")
    private List<String> onRanks = new ArrayList<>();

    private boolean anyCollective;
    private boolean anyStream;

    /** Returns every combination, each with the rest of its settings added. */
    List<Benchmark> benchmarks(UnaryOperator<Benchmark> rest) {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (String label : primitives) {
            for (Benchmark plain : onItsRanks(label)) {
                for (Benchmark typed : withEachDatatype(plain)) {
                    for (String pack : packs) {
                        benchmarks.add(rest.apply(typed.pack(MethodOptions.named(Pack.class, "--pack", pack))));
                    }
                }
            }
        }
        if (window != null && !anyStream) {
            throw new IllegalArgumentException("--window is for streams. Add --primitive stream.");
        }
        if (!onRanks.isEmpty() && !anyCollective) {
            throw new IllegalArgumentException("--on-ranks is for collectives. Add one, as in --primitive allreduce.");
        }
        return benchmarks;
    }

    boolean areGiven() {
        return !primitives.equals(List.of("send_recv"))
                || !datatypes.isEmpty()
                || !packs.equals(List.of("none"))
                || window != null
                || !onRanks.isEmpty();
    }

    /** Returns whether {@link #benchmarks} had a collective. */
    boolean anyCollective() {
        return anyCollective;
    }

    /** Returns the numbers in --on-ranks, with 0 for all. */
    List<Integer> rankCounts() {
        List<Integer> counts = new ArrayList<>();
        for (String word : onRanks) {
            boolean all = word.strip().equalsIgnoreCase("all");
            if (!all && !word.strip().matches("[1-9]\\d{0,8}")) {
                throw new IllegalArgumentException(
                        "--on-ranks takes numbers and the word all, as in 2,4,all, not '" + word + "'.");
            }
            counts.add(all ? 0 : Integer.parseInt(word.strip()));
        }
        return counts.isEmpty() ? List.of(0) : counts.stream().distinct().toList();
    }

    private List<Benchmark> onItsRanks(String label) {
        String name = label.strip().split(":", -1)[0];
        if (Catalog.all(TransferPrimitive.class).stream()
                .anyMatch(primitive -> primitive.name().equalsIgnoreCase(name))) {
            return List.of(Benchmark.of(withWindow(label)));
        }
        Benchmark onAll = Benchmark.named(label);
        anyCollective = true;
        return rankCounts().stream()
                .map(ranks -> ranks == 0 ? onAll : onAll.ranks(ranks))
                .toList();
    }

    private TransferPrimitive withWindow(String label) {
        TransferPrimitive primitive = Catalog.find(TransferPrimitive.class, label);
        boolean streams = primitive.pattern() == Pattern.STREAM || primitive.pattern() == Pattern.STREAM_DUPLEX;
        anyStream |= streams;
        if (streams && window != null && label.matches("[^:]*:\\d.*")) {
            throw new IllegalArgumentException(label + " has a window already. Leave that or --window out.");
        }
        return streams && window != null ? primitive.withArguments(List.of(window.toString())) : primitive;
    }

    private List<Benchmark> withEachDatatype(Benchmark plain) {
        List<Benchmark> typed = new ArrayList<>();
        for (String datatype : datatypes) {
            String[] sides = datatype.split("/", 2);
            DatatypeFactory sent = Catalog.find(DatatypeFactory.class, sides[0]);
            typed.add(
                    sides.length == 1
                            ? plain.datatype(sent)
                            : plain.datatype(sent, Catalog.find(DatatypeFactory.class, sides[1])));
        }
        return typed.isEmpty() ? List.of(plain) : typed;
    }
}
