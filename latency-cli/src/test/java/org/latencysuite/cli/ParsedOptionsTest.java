package org.latencysuite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;

class ParsedOptionsTest {
    private static final List<String> FOR_THE_LAUNCHER = List.of("--hosts", "--mpirun-arg", "--jvm-arg");

    @Test
    void everyOptionOfEveryCommandThatLaunchesReachesTheRanks() throws Exception {
        List<Supplier<Object>> commands = List.of(
                () -> new RunCommand(List.of()),
                () -> new SuiteCommand(List.of()),
                () -> new DoctorCommand(List.of()),
                () -> new ExampleCommand.WithGrid(List.of()));
        for (Supplier<Object> command : commands) {
            CommandLine launcher = Main.commandLine("latency", command.get());
            launcher.parseArgs(launcher.getCommandSpec().options().stream()
                    .map(option -> option.longestName() + "=" + valueFor(option))
                    .toArray(String[]::new));
            Object onRank = command.get();
            ParsedOptions.restore(ParsedOptions.of(launcher.getCommand()), onRank);

            assertThat(new CommandLine(onRank).getCommandSpec().options())
                    .filteredOn(option -> !FOR_THE_LAUNCHER.contains(option.longestName()))
                    .hasSizeGreaterThan(10)
                    .allSatisfy(option -> assertThat(option.<Object>getValue())
                            .as(option.longestName())
                            .isNotNull()
                            .isEqualTo(launcher.getCommandSpec()
                                    .findOption(option.longestName())
                                    .getValue()));
        }
    }

    @Test
    void noArgumentIsTakenForTheParsedOptions() {
        List<String> arguments = List.of("run", ":", "=", "%", "%=", "", "{}");
        List<String> words = RankArguments.encode(arguments, new RunCommand(arguments));
        words.add(RankArguments.SPAWNED);
        assertThat(RankArguments.decode(words))
                .startsWith(arguments.toArray(String[]::new))
                .hasSize(arguments.size() + 1);
    }

    private static String valueFor(ArgSpec option) {
        if (option.typeInfo().isBoolean()) {
            return "true";
        }
        return List.<Class<?>>of(int.class, Integer.class).contains(option.type()) ? "7" : "a \"b\"=%\\:,c";
    }
}
