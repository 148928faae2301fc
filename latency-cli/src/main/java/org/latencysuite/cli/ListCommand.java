package org.latencysuite.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.latencysuite.spi.BuildingBlock;
import org.latencysuite.spi.Catalog;
import org.latencysuite.spi.CollectivePrimitive;
import org.latencysuite.spi.CommunicatorFactory;
import org.latencysuite.spi.DatatypeFactory;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code latency list}. */
@Command(
        description =
                "Name the primitives, collectives, datatypes, communicators, sinks and examples, plug-ins included.")
final class ListCommand implements Callable<Integer> {
    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException {
        launch.apply();
        if (Rank.isReporter()) {
            System.out.println("Primitives (--primitive)");
            for (TransferPrimitive primitive : Catalog.all(TransferPrimitive.class)) {
                entry(
                        primitive.name(),
                        String.format("%-14s %s", primitive.pattern().label(), primitive.summary()));
            }
            collectives();
            section("Datatypes (--datatype)", DatatypeFactory.class);
            section("Communicators (--communicator)", CommunicatorFactory.class);
            section("Sinks (--sink)", ResultSink.class);
            System.out.println("\nExamples (latency EXAMPLE)");
            for (Example example : Example.values()) {
                entry(example.label(), example.summary());
            }
        }
        return 0;
    }

    /** The forms of one collective share a line. */
    private static void collectives() {
        System.out.println("\nCollectives (--primitive)");
        Map<String, List<CollectivePrimitive>> forms = new LinkedHashMap<>();
        for (CollectivePrimitive collective : Catalog.all(CollectivePrimitive.class)) {
            String plain = collective.name().replaceFirst("^i|_persistent$", "");
            forms.computeIfAbsent(forms.containsKey(plain) ? plain : collective.name(), _ -> new ArrayList<>())
                    .add(collective);
        }
        forms.forEach((name, all) -> {
            String others = all.stream().skip(1).map(CollectivePrimitive::name).collect(Collectors.joining(", "));
            entry(
                    name,
                    (others.isEmpty() ? "" : "also " + others + " ")
                            + all.getFirst().summary());
        });
    }

    private static <T extends BuildingBlock<T>> void section(String title, Class<T> kind) {
        System.out.println("\n" + title);
        for (T block : Catalog.all(kind)) {
            entry(block.name(), block.summary());
        }
    }

    private static void entry(String name, String summary) {
        System.out.println(String.format("  %-22s %s", name, summary).stripTrailing());
    }
}
