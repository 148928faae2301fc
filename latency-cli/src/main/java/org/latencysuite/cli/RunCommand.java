package org.latencysuite.cli;

import java.util.ArrayList;
import org.latencysuite.Benchmark;
import java.util.concurrent.Callable;
import org.latencysuite.spi.Catalog;
import picocli.CommandLine.Command;
import org.latencysuite.spi.DatatypeFactory;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Mixin;
import org.latencysuite.mpi.Mpi;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import org.latencysuite.spi.ResultSink;
import org.latencysuite.spi.TransferPrimitive;

/** {@code latency run}. */
@Command(
        description = "Measure every combination of the lists given. The defaults are those of basic.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {
    private final List<String> commandLine;

    @Option(names = "--primitive", split = ",", paramLabel = "NAME", description = "Default: send_recv. See latency list.")
    private List<String> primitives = new ArrayList<>(List.of("send_recv"));

    @Option(
            names = "--datatype",
            split = ",",
            paramLabel = "NAME",
            description = "Default: byte. Arguments follow colons, as in hpl_types:4:8:2.")
    private List<String> datatypes = new ArrayList<>(List.of("byte"));

    @Option(names = "--communicator", paramLabel = "NAME", description = "world (default), spawn, connect or join.")
    private String communicator = "world";

    @Option(names = "--ranks", paramLabel = "A,B", description = "The two ranks of world that measure. Default: 0,1.")
    private @Nullable String ranks;

    @Mixin
    private SizeOptions sizes = new SizeOptions();

    @Mixin
    private MethodOptions method = new MethodOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    private HelpOption help = new HelpOption();

    RunCommand(List<String> commandLine) {
        this.commandLine = commandLine;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        launch.apply();
        Endpoints endpoints = Endpoints.of(communicator, ranks, launch, commandLine);
        List<ResultSink> sinks = output.sinks();
        List<Benchmark> benchmarks = new ArrayList<>();
        for (String primitive : primitives) {
            for (String datatype : datatypes) {
                Benchmark benchmark = method.applyTo(Benchmark.of(Catalog.find(TransferPrimitive.class, primitive)))
                        .datatype(Catalog.find(DatatypeFactory.class, datatype))
                        .communicator(endpoints.factory())
                        .sizes(sizes.sizes())
                        .description(output.description);
                for (ResultSink sink : sinks) {
                    benchmark = benchmark.sink(sink);
                }
                benchmarks.add(benchmark);
            }
        }
        return Launcher.run(launch, commandLine, endpoints.needs(), () -> {
            try (Mpi mpi = Mpi.start()) {
                Benchmark.runAll(mpi, benchmarks);
            }
        });
    }
}
