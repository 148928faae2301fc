package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.latencysuite.tests.Shell.CHECKOUT;
import static org.latencysuite.tests.Shell.JAVA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.internal.system.SystemFiles;

/** The project as others get it: cloned, deployed to a folder, and used from projects that know nothing else of it. */
@Tag("slow")
final class OutsideIT {
    private static final String VERSION = System.getProperty("latency.version");
    private static final String NATIVE = "--enable-native-access=ALL-UNNAMED";

    @TempDir
    static Path folder;

    private static Path clone;
    private static Path deployed;
    private static boolean hasJar;

    /** JUnit would warn of every link that leads out of its folder. */
    @AfterAll
    static void unlink() throws Exception {
        new Shell(folder).run("rm", "-rf", "local").succeeded();
    }

    @BeforeAll
    static void cloneAndDeploy() throws Exception {
        Shell.assumeProgram("git");
        assumeTrue(Files.exists(CHECKOUT.resolve(".git")), "This is no git checkout");
        hasJar = OutsideIT.class.getResource("/mpi/MPI.class") != null;
        // What is under test is the working tree, committed or not.
        new Shell(CHECKOUT).run("sh", "-ec", """
                mkdir "$0/origin"
                git ls-files -zco --exclude-standard | tar --null --ignore-failed-read -T - -cf - | tar -C "$0/origin" -xf -
                cd "$0/origin" && git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm all
                git clone -q "file://$0/origin" "$0/a clone"
                """, folder.toString()).succeeded();
        clone = folder.resolve("a clone");

        // A local repository that has all of the usual one but our group.
        Path usual = Path.of(System.getProperty("repository"));
        Files.createDirectories(folder.resolve("local/org"));
        for (String level : List.of("", "org")) {
            try (Stream<Path> groups = Files.list(usual.resolve(level))) {
                for (Path group : groups.filter(path ->
                                !path.endsWith("org") && !path.endsWith("latencysuite") && !path.endsWith("local"))
                        .toList()) {
                    Files.createSymbolicLink(folder.resolve("local").resolve(usual.relativize(group)), group);
                }
            }
        }

        Shell.Done first = new Shell(folder)
                .with("MPI_JAR", "/nowhere")
                .run(clone.resolve("latency").toString(), "basic")
                .succeeded();
        assertThat(first.rows()).as("a first run, where mpi.jar can't be had").hasSize(48);
        assertThat(first.err()).contains("Building").hasLineCount(1);
        assertThat(new Shell(folder)
                        .run(clone.resolve("latency").toString(), "list")
                        .succeeded()
                        .err())
                .as("nothing is rebuilt")
                .isEmpty();
        deployed = deploy("deployed");
    }

    private static Shell.Done maven(Path project, String... arguments) throws Exception {
        return maven(System.getProperty("java.home"), project, arguments);
    }

    private static Shell.Done maven(String javaHome, Path project, String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                "mvn", "--batch-mode", "--no-transfer-progress", "-Dmaven.repo.local=" + folder.resolve("local")));
        words.addAll(List.of(arguments));
        return new Shell(project)
                .with("JAVA_HOME", javaHome)
                .with("MAVEN_OPTS", "-XX:TieredStopAtLevel=1")
                .start(words)
                .await()
                .succeeded();
    }

    private static Path deploy(String name) throws Exception {
        Path repository = folder.resolve(name);
        maven(
                clone,
                "-q",
                "clean",
                "deploy",
                "-Prelease",
                "-Dmaven.test.skip",
                "-Dmaven.install.skip",
                hasJar ? "-Dwith=jar" : "-DnoMpiJar",
                "-DaltDeploymentRepository=folder::" + repository.toUri());
        return repository;
    }

    /** Builds one of the projects in src/outside, and returns its folder. */
    private static Path build(String name, String... more) throws Exception {
        Path project = folder.resolve(name);
        new Shell(folder).run("rm", "-rf", "local/org/latencysuite").succeeded();
        new Shell(folder)
                .run(
                        "cp",
                        "-r",
                        CHECKOUT.resolve("latency-tests/src/outside")
                                .resolve(name)
                                .toString(),
                        project.toString())
                .succeeded();
        String pom = Files.readString(project.resolve("pom.xml"));
        Files.writeString(
                project.resolve("pom.xml"),
                pom.replace(
                        "</project>",
                        "<repositories><repository><id>folder</id><url>" + deployed.toUri()
                                + "</url></repository></repositories></project>"));
        Shell.Done done = maven(
                project,
                Stream.concat(
                                Stream.of(more),
                                Stream.of("package", "dependency:copy-dependencies", "-DincludeScope=runtime"))
                        .toArray(String[]::new));
        Files.writeString(project.resolve("log"), done.out());
        return project;
    }

    private static List<Path> files(Path repository, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(repository)) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }

    @Test
    void theRepositoryHasCleanPomsSourcesAndJavadoc() throws IOException {
        assertThat(deployed.resolve("org/latencysuite").toFile().list())
                .contains("latency-bom", "latency-api", "latency-testkit")
                .doesNotContain("mpi-jar", "latency-tests");
        assertThat(files(deployed, "-javadoc.jar"))
                .hasSameSizeAs(files(deployed, "-sources.jar"))
                .hasSize(files(deployed, ".jar").size() / 3);
        for (Path pom : files(deployed, ".pom")) {
            assertThat(pom)
                    .content()
                    .contains("Apache-2.0")
                    .doesNotContain("<repositories>", "<scope>system", "<scope>test", "<parent>");
            if (!pom.toString().matches(".*latency-(cli|example).*")) {
                assertThat(pom).content().doesNotContain("slf4j-simple");
            }
        }
    }

    @Test
    void aReleaseIsReproducibleAndCanBeComparedWithAnother() throws Exception {
        assumeTrue(System.getProperty("other.mpis") != null, "This is part of ./check --full");
        Path again = deploy("again");
        for (String ending : List.of(".jar", ".pom")) {
            List<Path> first = files(deployed, ending);
            List<Path> second = files(again, ending);
            assertThat(second).hasSameSizeAs(first);
            for (int i = 0; i < first.size(); i++) {
                assertThat(second.get(i)).hasSameBinaryContentAs(first.get(i));
            }
        }
        Path api = files(deployed.resolve("org/latencysuite/latency-api"), "-1.jar")
                .getFirst();
        maven(
                folder,
                "-q",
                "install:install-file",
                "-Dfile=" + api,
                "-DgroupId=org.latencysuite",
                "-DartifactId=latency-api",
                "-Dversion=0.0.1",
                "-Dpackaging=jar",
                "-DgeneratePom");
        Files.writeString(
                clone.resolve("latency-api/src/main/java/org/latencysuite/Added.java"),
                "package org.latencysuite; public interface Added {}");
        maven(clone, "-q", "package", "-Dmaven.test.skip", "-pl", "latency-api", "-Dapi.baseline=0.0.1");
        assertThat(files(clone.resolve("latency-api/target/japicmp"), ".diff").getFirst())
                .content()
                .contains("NEW INTERFACE", "org.latencysuite.Added");
    }

    @Test
    void mavenOnJava17InstallsAndDeploysWithSourcesAndJavadoc() throws Exception {
        Optional<Path> older = SystemFiles.list(Path.of("/usr/lib/jvm")).stream()
                .filter(home -> home.getFileName().toString().startsWith("java-17"))
                .findFirst();
        assumeTrue(older.isPresent(), "There is no Java 17");
        String[] common = {"-q", "-Dmaven.test.skip", "-pl", "latency-io", "-am", "clean"};
        maven(
                older.get().toString(),
                clone,
                Stream.concat(Stream.of(common), Stream.of("install")).toArray(String[]::new));
        assertThat(files(folder.resolve("local/org/latencysuite/latency-io"), ".jar"))
                .map(jar -> jar.getFileName().toString())
                .contains("latency-io-" + VERSION + "-sources.jar", "latency-io-" + VERSION + "-javadoc.jar");
        Path repository = folder.resolve("older");
        maven(
                older.get().toString(),
                clone,
                Stream.concat(
                                Stream.of(common),
                                Stream.of(
                                        "deploy",
                                        "-Prelease",
                                        "-DaltDeploymentRepository=folder::" + repository.toUri()))
                        .toArray(String[]::new));
        assertThat(files(repository, "-javadoc.jar")).hasSize(2);
    }

    @Test
    void theReadmesSnippetRunsOnTheClassPathAndOnTheModulePath() throws Exception {
        Shell shell = new Shell(build("snippet"));
        Shell.Done plain = shell.run(JAVA, "-cp", "target/classes:target/dependency/*", "example.Main");
        Shell.Done modular = shell.run(JAVA, "-p", "target/classes:target/dependency", "-m", "example/example.Main");
        for (Shell.Done done : List.of(plain, modular)) {
            assertThat(done.succeeded().rows()).hasSize(40);
            assertThat(done.err()).isEmpty();
        }
    }

    @Test
    void aPluginIsTestedWithTheKitListedAndUsed() throws Exception {
        Path project = build("plugin");
        assertThat(project.resolve("log")).content().contains("Tests run: 11, Failures: 0, Errors: 0, Skipped: 0");
        Shell shell = new Shell(project);
        assertThat(shell.latency("list --class-path target/plugin-1.jar")
                        .succeeded()
                        .out())
                .contains("drop", "particle", "backwards", "tally");
        String out = shell.latency(
                        "run --class-path target/plugin-1.jar --primitive drop --datatype particle --communicator backwards --sink tally --counts 2")
                .succeeded()
                .out();
        assertThat(out).contains("# first: rank 1", "# tally 48", "\n48 ", "# ended");
    }

    @Test
    void anApplicationMeasuresItsOwnObjectsAndGoesOn() throws Exception {
        Shell.assumeBinding("ompi-java");
        Path jar = CHECKOUT.resolve("latency-cli/target/ompi-java/mpi-jar.jar");
        maven(
                folder,
                "-q",
                "install:install-file",
                "-Dfile=" + jar,
                "-DgroupId=local",
                "-DartifactId=mpi",
                "-Dversion=4",
                "-Dpackaging=jar",
                "-DgeneratePom");
        Shell.Done done = new Shell(build("application"))
                .mpirun(
                        2,
                        JAVA,
                        NATIVE,
                        "-Djava.library.path=" + Shell.jarLibraryFolder(),
                        "-cp",
                        "target/classes:target/dependency/*",
                        "application.Simulation")
                .succeeded();
        assertThat(done.rows()).hasSize(6);
        assertThat(done.out()).contains("# binding: ompi-java", "# datatype: column", "# the application went on");
        assertThat(done.err()).contains("no progress for 0.3 s");
    }

    @Test
    void theArchiveRunsAnywhereReadOnlyWithoutJava(@TempDir Path elsewhere) throws Exception {
        Shell shell = new Shell(elsewhere);
        Path archive = CHECKOUT.resolve("latency-cli/target/latency-" + VERSION + ".tar.gz");
        assumeTrue(Files.exists(archive), "This JDK can't link a runtime");
        shell.run("sh", "-ec", """
                mkdir 'opt x' path && tar -C 'opt x' --strip-components=1 -xf "$0" && chmod -R a-w 'opt x' && chmod a+rx .
                for program in bash env mpirun orted readlink; do ln -s "$(command -v $program || echo none)" path/$program; done
                ln -s "$PWD/opt x/bin/latency" path/latency
                """, archive.toString()).succeeded();
        List<String> words = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            words.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        words.addAll(List.of(
                "env",
                "-i",
                "HOME=/tmp",
                "OMPI_MCA_plm_rsh_agent=env",
                "PATH=" + elsewhere.resolve("path"),
                "latency",
                "basic"));
        try {
            Shell.Done done = shell.start(words).await().succeeded();
            assertThat(done.rows()).hasSize(48);
            assertThat(done.err()).isEmpty();
            assertThat(shell.run(
                                    "opt x/bin/latency",
                                    "run",
                                    "--sizes",
                                    "8",
                                    "--output",
                                    "a.jsonl",
                                    "--sink",
                                    "file:a.csv")
                            .succeeded()
                            .err())
                    .isEmpty();
            // With this mode, a JVM that can't use its class cache refuses to start.
            Shell.Done cached = shell.with("JDK_JAVA_OPTIONS", "-XX:AOTMode=on")
                    .run("opt x/bin/latency", "run", "--sizes", "8", "--jvm-arg=-Xlog:class+load:stderr")
                    .succeeded();
            assertThat(cached.err()).contains("cli.Main source: shared objects file");
            shell.run("opt x/bin/latency", "report", "a.jsonl", "a.csv").succeeded();
            String completing =
                    "source 'opt x/share/bash-completion/completions/latency'; COMP_WORDS=(latency run --prim); COMP_CWORD=2; COMP_LINE='latency run --prim'; _complete_latency; echo ${COMPREPLY[@]}";
            assertThat(shell.run("bash", "-c", completing).out()).isEqualTo("--primitive\n");
        } finally {
            shell.run("chmod", "-R", "u+w", ".");
        }
    }
}
