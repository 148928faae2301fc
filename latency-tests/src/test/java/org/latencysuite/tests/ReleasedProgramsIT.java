package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.latencysuite.tests.Shell.CHECKOUT;
import static org.latencysuite.tests.Shell.JAVA;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.system.SystemFiles;

/**
 * The programs that the last release showed, compiled and run against today's jars. Their sources come from the
 * release's commit, so they can't follow a change of the API.
 */
@Tag("slow")
final class ReleasedProgramsIT {
    private static final String RELEASE = "2c47be1";
    private static final String OUTSIDE = "latency-tests/src/outside/";
    private static final String NATIVE = "--enable-native-access=ALL-UNNAMED";
    private static final String JARS = jarsIn("lib");

    @TempDir
    static Path released;

    @TempDir
    Path folder;

    /** Not once for all: a class that is skipped as a whole wouldn't count its tests as skipped. */
    @BeforeEach
    void extractTheRelease() throws Exception {
        Shell.assumeProgram("git");
        Shell git = new Shell(CHECKOUT);
        assumeTrue(
                git.run("git", "cat-file", "-e", RELEASE + "^{commit}").status() == 0,
                "This checkout lacks the history");
        if (!Files.exists(released.resolve("README.md"))) {
            git.run("sh", "-ec", "git archive \"$0\" | tar -C \"$1\" -xf -", RELEASE, released.toString())
                    .succeeded();
        }
    }

    @Test
    void theReadmesSnippetRuns() throws Exception {
        Path sources = released.resolve(OUTSIDE + "snippet/src/main/java");
        assertThat(sources.resolve("example/Main.java"))
                .content()
                .containsIgnoringWhitespaces(javaBlocks("README.md").getFirst());
        javac("classes", "--module-path=" + JARS, sources);
        Shell.Done done = new Shell(folder).mpirun(2, JAVA, NATIVE, "-cp", "classes:" + JARS, "example.Main");
        assertThat(done.succeeded().rows()).hasSize(40);
    }

    @Test
    void theTutorialMeasuresDrawsAndServesAsAPlugin() throws Exception {
        List<String> blocks = javaBlocks("docs/tutorial.md");
        Path sources = Files.createDirectory(folder.resolve("sources"));
        Files.writeString(sources.resolve("Acknowledged.java"), blocks.get(0));
        Files.writeString(sources.resolve("Main.java"), blocks.get(1));
        compile("classes", JARS, sources);
        Shell shell = new Shell(folder);
        shell.mpirun(2, JAVA, NATIVE, "-cp", "classes:" + JARS, "Main").succeeded();
        assertThat(folder.resolve("own.html")).content().contains("acknowledged", "send_recv");

        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve("org.latencysuite.spi.TransferPrimitive"), "Acknowledged\n");
        Shell.Done ranked =
                shell.latency("run --class-path classes --primitive acknowledged,send_recv --rank-variants --sizes 8");
        assertThat(ranked.succeeded().out()).contains("acknowledged");
    }

    @Test
    void thePluginAndItsTestsCompileAndItRuns() throws Exception {
        // This class path has the test kit and JUnit too.
        compile("classes", System.getProperty("java.class.path"), released.resolve(OUTSIDE + "plugin/src"));
        runThePlugin();
    }

    @Test
    void thePluginRunsAsItWasCompiledAgainstTheReleasedApi() throws Exception {
        javac("api", "--module-path=" + JARS, released.resolve("latency-api/src/main/java"));
        compile("classes", folder.resolve("api") + ":" + JARS, released.resolve(OUTSIDE + "plugin/src/main"));
        runThePlugin();
    }

    private void runThePlugin() throws Exception {
        Path plugin = released.resolve(OUTSIDE + "plugin/src/main");
        Shell shell = new Shell(folder);
        shell.run("cp", "-r", plugin.resolve("resources/META-INF").toString(), "classes")
                .succeeded();
        Shell.Done done = shell.latency(
                "run --class-path classes --primitive drop --datatype particle --communicator backwards --sink tally --counts 2");
        assertThat(done.succeeded().out()).contains("# tally 48", "\n48 ", "# ended");
    }

    @Test
    void theApplicationMeasuresItsOwnObjectsAndGoesOn() throws Exception {
        Shell.assumeBinding("ompi-java");
        String jars = JARS + ":" + jarsIn("ompi-java");
        compile("classes", jars, released.resolve(OUTSIDE + "application/src/main/java"));
        Shell.Done done = new Shell(folder)
                .mpirun(
                        2,
                        JAVA,
                        NATIVE,
                        "-Djava.library.path=" + Shell.jarLibraryFolder(),
                        "-cp",
                        "classes:" + jars,
                        "application.Simulation");
        assertThat(done.succeeded().rows()).hasSize(6);
        assertThat(done.out()).contains("# binding: ompi-java", "# datatype: column", "# the application went on");
    }

    private static List<String> javaBlocks(String page) throws IOException {
        return Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(released.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private void compile(String into, String classPath, Path sources) throws IOException {
        javac(into, "--class-path=" + classPath, sources);
    }

    private void javac(String into, String pathOption, Path sources) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-d", folder.resolve(into).toString(), pathOption));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
        assertThat(status).as("%s", errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    private static String jarsIn(String name) {
        return String.join(
                ":",
                SystemFiles.list(CHECKOUT.resolve("latency-cli/target").resolve(name)).stream()
                        .map(Path::toString)
                        .toList());
    }
}
