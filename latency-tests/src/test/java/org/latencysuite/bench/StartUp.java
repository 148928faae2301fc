package org.latencysuite.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.latencysuite.tests.Shell;

/**
 * What each means of shortening a launch saves, and whether the archive starts as fast as a checkout. {@code EARLIER}
 * may name another version's command.
 */
record StartUp(Shell shell) {
    private static final int LAUNCHES = 21;
    private static final Path TARGET = Shell.CHECKOUT.resolve("latency-cli/target");
    private static final List<String> SHORT_RUN = List.of("run", "--sizes", "8", "--samples", "11");

    void savings() throws Exception {
        Bench.heading("Wall time of latency " + String.join(" ", SHORT_RUN));
        if (!Files.exists(TARGET.resolve("rank.aot"))) {
            throw new IllegalStateException("The build made no class cache. See " + TARGET.resolve("cache.log") + ".");
        }
        shell.run("tar", "-xf", TARGET.resolve("latency-bench.tar.gz").toString())
                .succeeded();
        List<String> usual = javaWithout();
        List<String> noCache = javaWithout("-XX:AOTCache");
        List<String> noThresholds = javaWithout("NotifyFreqLog", "CompileThresholdScaling", "dontinline");
        List<String> archive = List.of("latency-bench/bin/latency");
        List<String> checkout = List.of(Shell.LATENCY);
        List<List<String>> commands = new ArrayList<>(List.of(usual, noCache, noThresholds, archive, checkout));
        String earlier = System.getenv("EARLIER");
        if (earlier != null) {
            commands.add(List.of(earlier));
        }
        Map<List<String>, double[]> seconds = alternate(commands);
        WallTimes.print("with the class cache / without", seconds.get(usual), seconds.get(noCache), 0.95);
        WallTimes.print("with less compiling / without", seconds.get(usual), seconds.get(noThresholds), 0.95);
        WallTimes.print("the archive / a checkout", seconds.get(archive), seconds.get(checkout), 1.05);
        if (earlier != null) {
            WallTimes.print(
                    "a checkout / the earlier command", seconds.get(checkout), seconds.get(List.of(earlier)), 0.75);
            WallTimes.print(
                    "the archive / the earlier command", seconds.get(archive), seconds.get(List.of(earlier)), 0.75);
        }
    }

    /** Returns the start script's command without some options. {@code ./bench} gives this JVM the same ones. */
    private static List<String> javaWithout(String... fragments) {
        List<String> words = new ArrayList<>(List.of(Shell.JAVA));
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        words.add("-XX:AOTCache=" + TARGET.resolve("launcher.aot"));
        words.add("-Dlatency.rank.option=-XX:AOTCache=" + TARGET.resolve("rank.aot"));
        for (String fragment : fragments) {
            if (!words.removeIf(word -> word.contains(fragment))) {
                throw new IllegalStateException("The command's JVM has no option with " + fragment + ".");
            }
        }
        String classPath = TARGET.resolve("latency-cli.jar") + ":" + TARGET.resolve("lib/*");
        words.addAll(List.of("-cp", classPath, "org.latencysuite.cli.Main"));
        return words;
    }

    /** Each block launches every command once, in random order. */
    private Map<List<String>, double[]> alternate(List<List<String>> commands) throws Exception {
        Map<List<String>, double[]> seconds = new LinkedHashMap<>();
        List<List<String>> order = new ArrayList<>(commands);
        Random random = new Random();
        for (int block = 0; block < LAUNCHES; block++) {
            Collections.shuffle(order, random);
            for (List<String> command : order) {
                List<String> words = new ArrayList<>(command);
                words.addAll(SHORT_RUN);
                seconds.computeIfAbsent(command, _ -> new double[LAUNCHES])[block] =
                        Commands.seconds(() -> shell.start(words).await());
            }
        }
        return seconds;
    }
}
