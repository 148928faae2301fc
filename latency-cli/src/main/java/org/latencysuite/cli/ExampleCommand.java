package org.latencysuite.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code latency EXAMPLE}. */
@Command(sortOptions = false, abbreviateSynopsis = true)
class ExampleCommand implements Callable<Integer> {
    private final Example example;
    private final List<String> commandLine;

    @Parameters(paramLabel = "ARGUMENT", description = "The example's own, if it has any.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    HelpOption help = new HelpOption();

    ExampleCommand(Example example, List<String> commandLine) {
        this.example = example;
        this.commandLine = commandLine;
    }

    String summary() {
        return example.summary();
    }

    List<String> arguments() {
        return arguments;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        launch.apply();
        example.check(arguments());
        return new Launcher(this, launch, commandLine, example.processes(launch)).run(() -> {
            example.main(arguments(), launch);
            if (!example.files().isEmpty() && Rank.isReporter() && launch.partner == null) {
                System.err.println("Appended the results to " + example.files() + ".");
            }
            return 0;
        });
    }

    /** {@code latency halo}, which has options of its own. */
    static final class WithGrid extends ExampleCommand {
        @Option(
                names = "--grid",
                paramLabel = "X[,Y[,Z]]",
                description = "The cells of one rank, without ghosts. Default: 128,128,128.")
        private String grid = "128,128,128";

        @Option(names = "--ghost", paramLabel = "N", description = "How many layers a face has. Default: 1.")
        private String ghost = "1";

        WithGrid(List<String> commandLine) {
            super(Example.HALO, commandLine);
        }

        @Override
        List<String> arguments() {
            return Stream.concat(Stream.of(grid, ghost), super.arguments().stream())
                    .toList();
        }
    }
}
