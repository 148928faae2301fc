package org.latencysuite.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.latencysuite.tests.Shell;

/** Builds are told apart, on libraries that the linker made. */
final class LibraryBuildIT {
    @TempDir
    Path folder;

    private String build(String prefix, int eagerLimit, String buildId) throws Exception {
        Files.writeString(
                folder.resolve("a.c"),
                "const char prefix[] = \"%s\"; int eager(int n) { return n < %d; }\n".formatted(prefix, eagerLimit));
        String gcc = Shell.assumeProgram("gcc").toString();
        new Shell(folder)
                .run(gcc, "-shared", "-fPIC", "-Wl,--build-id=" + buildId, "a.c", "-o", "a.so")
                .succeeded();
        return LibraryBuild.of(folder.resolve("a.so")).orElseThrow();
    }

    @Test
    void theLinkersIdIsTaken() throws Exception {
        assertThat(build("/a", 4096, "0x0123456789abcdef")).isEqualTo("build id 0123456789abcdef");
    }

    @Test
    void withoutOneTheCodeCountsAndTheInstallationsPathDoesNot() throws Exception {
        assertThat(build("/a", 4096, "none"))
                .isEqualTo(build("/b", 4096, "none"))
                .isNotEqualTo(build("/a", 8192, "none"));
    }
}
