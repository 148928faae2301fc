package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.latencysuite.Sizes;
import org.latencysuite.comms.MpiProgram;
import org.latencysuite.examples.connect.ConnectBrother;
import org.latencysuite.examples.join.JoinBrother;
import org.latencysuite.examples.spawn.SpawnFather;
import org.latencysuite.io.read.Curve;
import org.latencysuite.io.read.ResultFiles;
import org.latencysuite.result.Result;
import org.latencysuite.transfers.Transfers;

/** A program that starts its own ranks, from plain {@code java} as an IDE's button does. */
@Tag("slow")
final class OwnRanksIT {
    private static List<String> java(Class<?> main, String... arguments) {
        return Stream.concat(
                        Stream.of(
                                Shell.JAVA,
                                "-Dlatency.binding=ffm",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(arguments))
                .toList();
    }

    static void main(String[] args) {
        List<Result> results = MpiProgram.of(OwnRanksIT.class, args).run(mpi -> {
            if (args.length > 0 && mpi.world().rank() == 1) {
                throw new IllegalStateException(args[0]);
            }
            OnEachBinding.quick(Transfers.sendRecv()).sizes(Sizes.bytes(8, 16)).run(mpi);
        });
        System.out.println(results.getFirst().rows().size() + " rows with "
                + results.getFirst().description().facts().get("jvm_options"));
    }

    @Test
    void theCallerGetsTheResultsOfRanksThatHaveTheRightOptions(@TempDir Path folder) throws Exception {
        Shell.Done done =
                new Shell(folder).start(java(OwnRanksIT.class)).await().succeeded();
        assertThat(done.out()).hasLineCount(1).startsWith("2 rows").contains("-XX:+UseSystemMemoryBarrier");
        assertThat(done.err()).isEmpty();
    }

    @Test
    void underALauncherItIsARankAndOnlyOneGoesOn(@TempDir Path folder) throws Exception {
        assertThat(new Shell(folder)
                        .mpirun(3, java(OwnRanksIT.class).toArray(String[]::new))
                        .succeeded()
                        .out())
                .hasLineCount(1)
                .startsWith("2 rows");
    }

    @Test
    void aRanksExceptionReachesTheCaller(@TempDir Path folder) throws Exception {
        Shell.Done done =
                new Shell(folder).start(java(OwnRanksIT.class, "it broke")).await();
        assertThat(done.status()).isEqualTo(1);
        assertThat(done.err()).contains("MpiException: A rank threw java.lang.IllegalStateException: it broke");
    }

    @ParameterizedTest
    @ValueSource(classes = {SpawnFather.class, ConnectBrother.class, JoinBrother.class})
    void theExamplesOfTwoProgramsStartBoth(Class<?> example, @TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("stdout"),
                new Shell(folder).start(java(example)).await().succeeded().out());
        assertThat(ResultFiles.read(folder)).singleElement().matches(Curve::whole);
    }

    @Test
    void aSourceFileStartsItsRanksToo(@TempDir Path folder) throws Exception {
        Path source = Shell.CHECKOUT.resolve("latency-tests/src/outside/snippet/src/main/java/example/Main.java");
        String jars = Shell.CHECKOUT.resolve("latency-cli/target/lib") + "/*";
        Files.copy(source, Files.createDirectory(folder.resolve("example")).resolve("Main.java"));
        assertThat(new Shell(folder)
                        .run(Shell.JAVA, "-cp", jars, "example/Main.java")
                        .succeeded()
                        .rows())
                .hasSize(40);
    }
}
