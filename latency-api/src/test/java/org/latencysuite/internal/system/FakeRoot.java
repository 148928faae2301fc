package org.latencysuite.internal.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the kernel's files under a folder that stands for "/". */
public final class FakeRoot {
    private FakeRoot() {}

    /** Takes names and contents in turn. */
    public static void write(Path root, String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(root.resolve(files[i]).getParent());
            Files.writeString(root.resolve(files[i]), files[i + 1] + "\n");
        }
    }
}
