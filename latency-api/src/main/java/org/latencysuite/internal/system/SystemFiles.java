package org.latencysuite.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reads the kernel's small text files. One that is missing or unreadable means that the fact is unknown. */
public final class SystemFiles {
    private SystemFiles() {}

    public static Optional<String> read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return Optional.of(new String(in.readAllBytes(), UTF_8).strip());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns the value of a line of the form {@code Name: value}. */
    public static Optional<String> field(Path file, String name) {
        for (String line : read(file).orElse("").split("\n", -1)) {
            int colon = line.indexOf(':');
            if (colon > 0 && line.substring(0, colon).strip().equals(name)) {
                return Optional.of(line.substring(colon + 1).strip());
            }
        }
        return Optional.empty();
    }

    /** Returns a folder's entries, in order. */
    public static List<Path> list(Path folder) {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(names);
        List<Path> entries = new ArrayList<>();
        for (String name : names) {
            entries.add(folder.resolve(name));
        }
        return entries;
    }
}
