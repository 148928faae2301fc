package org.latencysuite.cli;

import java.util.ArrayList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code latency EXAMPLE}. */
@Command(sortOptions = false, abbreviateSynopsis = true)
final class ExampleCommand implements Callable<Integer> {
    private final Example example;
    private final List<String> commandLine;

    @Parameters(paramLabel = "ARGUMENT", description = "The example's own, if it has any.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private LaunchOptions launch = new LaunchOptions();

    @Mixin
    private HelpOption help = new HelpOption();

    ExampleCommand(Example example, List<String> commandLine) {
        this.example = example;
        this.commandLine = commandLine;
    }

    String summary() {
        return example.summary();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        launch.apply();
        example.check(arguments);
        return Launcher.run(launch, commandLine, example.needs(), () -> {
            example.main(arguments, launch);
            if (!example.files().isEmpty() && Rank.speaks() && launch.partner == null) {
                System.err.println("Appended the results to " + example.files() + ".");
            }
        });
    }
}
