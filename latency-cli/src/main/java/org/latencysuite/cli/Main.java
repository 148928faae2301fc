package org.latencysuite.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;

/** The {@code latency} command. Started plainly it launches ranks, which run it again with the same arguments. */
@Command(
        name = "latency",
        description = "Measures what MPI's messages and collectives cost.",
        synopsisSubcommandLabel = "COMMAND | EXAMPLE",
        footer =
                "%nStart with: latency basic%nExit status: 0 done, 1 failed, 2 wrong usage, 3 a regression or a missed expectation, 4 no verdict could be had.")
public final class Main {
    @Mixin
    HelpOption help = new HelpOption();

    private Main() {}

    /** Runs the command, and exits with its status. */
    public static void main(String[] args) {
        Thread.setDefaultUncaughtExceptionHandler(new Failures.OnUncaught());
        int status = execute(RankArguments.decode(List.of(args)), RankArguments.parsedOptions(List.of(args)));
        InterruptNotice.disable();
        System.exit(status);
    }

    private static int execute(List<String> arguments, Optional<String> parsedOptions) {
        Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(arguments));
        commands.put("versus", VersusCommand::new);
        commands.put("profile", ProfileCommand::new);
        commands.put("tune", TuneCommand::new);
        commands.put("suite", () -> new SuiteCommand(arguments));
        commands.put("list", ListCommand::new);
        commands.put("doctor", () -> new DoctorCommand(arguments));
        commands.put("compare", CompareCommand::new);
        commands.put("report", ReportCommand::new);
        for (Example example : Example.values()) {
            commands.put(
                    example.label(),
                    () -> example == Example.HALO
                            ? new ExampleCommand.WithGrid(arguments)
                            : new ExampleCommand(example, arguments));
        }
        String name = arguments.isEmpty() ? "" : arguments.getFirst();
        if (name.equals("--version")) {
            System.out.println("latency " + Main.class.getPackage().getImplementationVersion());
            return 0;
        }
        if (List.of("", "-h", "--help", "help", "--completion").contains(name)) {
            CommandLine all = new CommandLine(new Main());
            commands.forEach((label, command) -> all.addSubcommand(label, commandLine(label, command.get())));
            if (name.equals("--completion")) {
                System.out.print(picocli.AutoComplete.bash("latency", all));
            } else {
                all.usage(name.isEmpty() ? System.err : System.out);
            }
            return name.isEmpty() ? Failures.USAGE : 0;
        }
        Supplier<Callable<Integer>> command = commands.get(name);
        if (command == null) {
            return Failures.report(new IllegalArgumentException("Unknown command '" + name + "'. The known ones are: "
                    + String.join(", ", commands.keySet()) + "."));
        }
        if (parsedOptions.isPresent()) {
            return execute(command.get(), parsedOptions.get());
        }
        // Only the chosen command is modelled: each one costs start-up time.
        return commandLine("latency " + name, command.get())
                .execute(arguments.subList(1, arguments.size()).toArray(new String[0]));
    }

    private static int execute(Callable<Integer> command, String parsedOptions) {
        try {
            ParsedOptions.restore(parsedOptions, command);
            return command.call();
        } catch (Exception e) {
            return Failures.report(e);
        }
    }

    static CommandLine commandLine(String name, Object command) {
        CommandLine line = new CommandLine(command)
                .setCommandName(name)
                .setExpandAtFiles(false)
                // For --mpirun-arg and its kin. profile's --from takes any number of files, and would take all options
                // too.
                .setAllowOptionsAsOptionParameters(!(command instanceof ProfileCommand))
                .setParameterExceptionHandler((e, _) -> Failures.report(usage(name, command, e)))
                .setExecutionStrategy(Main::executeUnlessAListIsEmpty)
                .setExecutionExceptionHandler((e, _, _) -> Failures.report(e));
        if (command instanceof VersusCommand || command instanceof TuneCommand) {
            SideOptions.offerIn(line.getCommandSpec());
        }
        if (command instanceof ExampleCommand example) {
            line.getCommandSpec().usageMessage().description(example.summary());
        }
        return line;
    }

    private static int executeUnlessAListIsEmpty(CommandLine.ParseResult parsed) {
        refuseEmptyLists(parsed);
        return new CommandLine.RunLast().execute(parsed);
    }

    /** A list of nothing would measure or check nothing, and pass. */
    static void refuseEmptyLists(CommandLine.ParseResult parsed) {
        for (CommandLine.Model.OptionSpec option : parsed.matchedOptions()) {
            for (String list : option.splitRegex().isEmpty() ? List.<String>of() : option.originalStringValues()) {
                if (list.replace(",", "").isBlank()) {
                    throw new ParameterException(
                            parsed.commandSpec().commandLine(),
                            option.longestName() + " has an empty list. Name at least one, or leave it out");
                }
            }
        }
    }

    static IllegalArgumentException usage(String name, Object command, ParameterException e) {
        String remedy = command instanceof ExampleCommand && e instanceof CommandLine.UnmatchedArgumentException
                ? "An example takes only launch options; for the others, use latency run."
                : "See " + name + " --help.";
        String problem = e.getMessage();
        if (e instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().getFirst();
            List<String> similar = command instanceof ExampleCommand ? List.of() : unmatched.getSuggestions();
            problem = word.startsWith("-")
                    ? "Unknown option '" + word + "'"
                            + (similar.isEmpty() ? "" : "; similar ones are " + String.join(", ", similar))
                    : "'" + word + "' belongs to no option; a list takes no spaces";
        }
        return new IllegalArgumentException(problem + ". " + remedy);
    }
}
