package org.latencysuite.tests;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.latencysuite.tests.Shell.CHECKOUT;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shape of the project: its modules and its docs. */
final class ProjectIT {
    @ParameterizedTest
    @CsvSource({
        "latency-api,''",
        "latency-transfers,api",
        "latency-datatypes,api",
        "latency-comms,api",
        "latency-io,api",
        "latency-bindings/latency-ffm,api",
        "latency-bindings/latency-ompi-java,api ffm",
        "latency-testkit,api comms transfers"
    })
    void aModuleNeedsOnlyWhatItMayAndHidesItsInternals(String folder, String needs) {
        Path classes = CHECKOUT.resolve(folder).resolve("target/classes");
        if (folder.endsWith("ompi-java")) {
            Shell.assumeBinding("ompi-java");
        }
        ModuleDescriptor module =
                ModuleFinder.of(classes).findAll().iterator().next().descriptor();
        assertThat(module.requires().stream()
                        .map(ModuleDescriptor.Requires::name)
                        .filter(name -> name.startsWith("org.latencysuite"))
                        .map(name ->
                                name.equals("org.latencysuite") ? "api" : name.substring("org.latencysuite.".length()))
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(needs);
        assertThat(module.exports())
                .noneMatch(
                        exported -> !exported.isQualified() && exported.source().contains("internal"));
    }

    @Test
    void noPackageDependsOnOneThatDependsOnIt() throws IOException {
        JavaClasses classes = new ClassFileImporter()
                .importPaths(files(CHECKOUT, ".*/src/main/java").stream()
                        .map(sources ->
                                sources.resolve("../../../target/classes").normalize())
                        .toList());
        assertThat(classes.stream().map(JavaClass::getPackageName))
                .contains("org.latencysuite", "org.latencysuite.internal.run", "org.latencysuite.cli");
        slices().matching("org.(**)").should().beFreeOfCycles().check(classes);
    }

    @Test
    void theClassesThatTheStartScriptNamesExist() throws IOException {
        assertThat(CHECKOUT.resolve("latency-cli/src/main/dist/lib/jvm.sh"))
                .content()
                .contains("org.latencysuite.internal.{team.Team,sampling.LoopTemplate");
        Path internal = CHECKOUT.resolve("latency-api/target/classes/org/latencysuite/internal");
        assertThat(List.of("team/Team.class", "sampling/LoopTemplate.class"))
                .allMatch(name -> Files.exists(internal.resolve(name)));
    }

    @Test
    void codeInTheDocsIsCodeThatTheBuildCompilesAndRuns() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String folder : List.of("latency-examples", "latency-tests/src")) {
            for (Path file : files(CHECKOUT.resolve(folder), ".*\\.(java|xml)")) {
                sources.append(Files.readString(file).replaceAll("\\s", ""));
            }
        }
        int blocks = 0;
        for (Path page : pages()) {
            Matcher block = java.util.regex.Pattern.compile("(?s)```(?:java|xml)\n(.*?)```")
                    .matcher(Files.readString(page));
            for (; block.find(); blocks++) {
                assertThat(sources.indexOf(block.group(1).replaceAll("\\s", "")))
                        .as("in %s:%n%s", page, block.group(1))
                        .isNotNegative();
            }
        }
        assertThat(blocks).isPositive();
    }

    @Test
    void theDocsNameEveryBlockAndOptionAndTheirLinksLeadSomewhere(@TempDir Path folder) throws Exception {
        StringBuilder docs = new StringBuilder();
        for (Path page : pages()) {
            docs.append(Files.readString(page));
            Matcher link = java.util.regex.Pattern.compile("]\\(([^)#:]+)[)#]").matcher(Files.readString(page));
            while (link.find()) {
                assertThat(page.resolveSibling(link.group(1))).exists();
            }
        }
        Shell shell = new Shell(folder);
        String names = shell.latency("list").out()
                + shell.latency("run --help").out()
                + shell.latency("versus --help").out()
                + shell.latency("report --help").out();
        Matcher name = java.util.regex.Pattern.compile("(?m)^  ([a-z0-9][\\w-]*)  |^ +(?:-\\w+, )?(--[\\w-]+)")
                .matcher(names);
        assertThat(name.results().map(found -> found.group(1) != null ? found.group(1) : found.group(2)))
                .hasSizeGreaterThan(80)
                .allSatisfy(
                        word -> assertThat(docs.indexOf("`" + word)).as(word).isNotNegative());
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(
                        Stream.of(CHECKOUT.resolve("README.md")), files(CHECKOUT.resolve("docs"), ".*\\.md").stream())
                .toList();
    }

    private static List<Path> files(Path folder, String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().matches(pattern)
                            && !folder.relativize(file).toString().contains("target/"))
                    .toList();
        }
    }
}
