package org.latencysuite.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.latencysuite.launch.Launch;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.result.Result;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * One {@code --side} of {@code versus}.
 *
 * @param arguments the command line of its {@code latency run}
 */
record SideOptions(String name, Map<String, String> variables, List<String> arguments) {
    static final String USUAL_SIZES = "8,1K,64K,1M";

    /** The options of {@code run} that are about its output, its repetition, or finding something else than times. */
    private static final Set<String> NOT_FOR_SIDES = Set.of(
            "--launches",
            "--expect",
            "--format",
            "--output",
            "--mpi-io",
            "--sink",
            "--wait",
            "--partner",
            "--server",
            "--rank-variants",
            "--refine",
            "--help");

    /** A side's own add to those of all sides, and don't replace them. */
    private static final Set<String> ADDITIVE = Set.of("--mpirun-arg", "--jvm-arg", "--hint");

    private static final Set<String> OF_SIZES =
            Set.of("--workload", "--sizes", "--counts", "--max-size", "--step-from", "--step");
    private static final String QUOTED = "\"([^\"]*)\"|'([^']*)'";

    /** Makes a command accept the options that a side may have. They are only passed on. */
    static void offerIn(CommandSpec command) {
        for (OptionSpec option :
                CommandSpec.forAnnotatedObject(new RunCommand(List.of())).options()) {
            if (!option.hidden() && !NOT_FOR_SIDES.contains(option.longestName())) {
                command.addOption(
                        option.toBuilder().userObject(SideOptions.class).build());
            }
        }
    }

    /** {@code shared} are the options that the whole command was given. */
    static SideOptions parse(String text, List<OptionSpec> shared) {
        String[] parts = text.split(":", 2);
        String name = parts[0].strip();
        if (parts.length < 2 || name.isEmpty() || name.startsWith("-") || name.contains("=")) {
            throw new IllegalArgumentException(
                    "A side is a name, a colon and words, as in --side 'new: --mpi /opt/mpi NAME=VALUE'." + " '" + text
                            + "' has no name.");
        }
        CommandSpec spec = CommandSpec.create()
                .addPositional(CommandLine.Model.PositionalParamSpec.builder()
                        .index("0..*")
                        .type(List.class)
                        .build());
        offerIn(spec);
        CommandLine.ParseResult own = parse(name, Main.commandLine("latency versus", spec), wordsOf(name, parts[1]));
        Set<String> replaced = own.matchedOptions().stream()
                .map(OptionSpec::longestName)
                .collect(Collectors.toCollection(HashSet::new));
        replaced.removeAll(ADDITIVE);
        if (!Collections.disjoint(replaced, OF_SIZES)) {
            throw new IllegalArgumentException(
                    "The side " + name + " has sizes of its own. Give them outside the sides, for all.");
        }
        List<OptionSpec> options = Stream.concat(
                        shared.stream()
                                .filter(option -> SideOptions.class.equals(option.userObject())
                                        && !replaced.contains(option.longestName()))
                                .distinct(),
                        own.matchedOptions().stream().distinct())
                .toList();
        List<String> arguments = new ArrayList<>(List.of("run", OutputOptions.TO_LAUNCHER));
        options.forEach(option -> arguments.addAll(wordsOf(option)));
        if (options.stream().map(OptionSpec::longestName).noneMatch(OF_SIZES::contains)) {
            arguments.add("--sizes=" + USUAL_SIZES);
        }
        return new SideOptions(name, variablesOf(name, own.matchedPositionalValue(0, List.of())), arguments);
    }

    /** Makes a launch of a side, with variables beside its own. */
    interface Launches {
        List<Result> launch(Map<String, String> more) throws InterruptedException;
    }

    /** Checks its options, and returns what makes one launch. */
    Callable<List<Result>> launcher() throws IOException {
        Launches launches = launches();
        return () -> launches.launch(Map.of());
    }

    Launches launches() throws IOException {
        RunCommand run = new RunCommand(arguments);
        parse(name, Main.commandLine("latency versus", run), arguments.subList(1, arguments.size()));
        // Checking makes a side's MPI and plug-ins this JVM's, which the next side must not inherit.
        Properties properties = (Properties) System.getProperties().clone();
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            Launcher launcher = run.prepare().launcher();
            Launch launch = launcher.launch(1, variables);
            return more -> {
                Map<String, String> all = new HashMap<>(variables);
                all.putAll(more);
                return new Launch(launch.mpirun().withVariables(all), launch.program(), launch.topology())
                        .results(launcher);
            };
        } catch (IllegalArgumentException | MpiException e) {
            throw new IllegalArgumentException("In the side " + name + ": " + e.getMessage(), e);
        } finally {
            System.setProperties(properties);
            Thread.currentThread().setContextClassLoader(loader);
        }
    }

    private static CommandLine.ParseResult parse(String side, CommandLine parser, List<String> words) {
        try {
            CommandLine.ParseResult parsed = parser.parseArgs(words.toArray(new String[0]));
            Main.refuseEmptyLists(parsed);
            return parsed;
        } catch (ParameterException e) {
            throw new IllegalArgumentException(
                    "In the side " + side + ": "
                            + Main.usage("latency versus", parser.getCommand(), e)
                                    .getMessage(),
                    e);
        }
    }

    /** Splits at blanks outside quotes, and puts the home folder for a tilde, as a shell would have. */
    private static List<String> wordsOf(String side, String text) {
        if (text.replaceAll(QUOTED, "").matches("(?s).*[\"'].*")) {
            throw new IllegalArgumentException("The side " + side + " has a quote that isn't closed.");
        }
        String home = Matcher.quoteReplacement(
                Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        return java.util.regex.Pattern.compile("(?:[^\\h\\v\"']++|" + QUOTED + ")+")
                .matcher(text)
                .results()
                .map(word -> word.group()
                        .replaceFirst("^([\\w-]+=)?~(?=/)", "$1" + home)
                        .replaceAll(QUOTED, "$1$2"))
                .toList();
    }

    private static List<String> wordsOf(OptionSpec option) {
        return option.arity().max() == 0
                ? List.of(option.longestName() + "=" + option.getValue())
                : option.originalStringValues().stream()
                        .flatMap(value -> Stream.of(option.longestName(), value))
                        .toList();
    }

    private static Map<String, String> variablesOf(String side, List<String> words) {
        Map<String, String> variables = new HashMap<>();
        for (String word : words) {
            if (!word.matches("(?s)[A-Za-z_]\\w*=.*")) {
                throw new IllegalArgumentException(
                        "In the side " + side + ", '" + word + "' is neither NAME=VALUE nor an option"
                                + " of run. A list takes no spaces, and other values with spaces need quotes.");
            }
            variables.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
        }
        return variables;
    }
}
