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
import java.util.OptionalLong;

/** Reads the kernel's small text files. One that is missing or unreadable means that the fact is unknown. */
public final class SystemFiles {
    /** The folder that describes the CPUs, under the root. */
    public static final String CPUS = "sys/devices/system/cpu/";

    private SystemFiles() {}

    public static Optional<String> read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return Optional.of(new String(in.readAllBytes(), UTF_8).strip());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public static List<String> lines(Path file) {
        return List.of(read(file).orElse("").split("\n", -1));
    }

    /** Reads a file that holds one {@link #number}. */
    public static OptionalLong readNumber(Path file) {
        return number(read(file).orElse(""));
    }

    /** Reads a whole number of up to 18 characters. */
    public static OptionalLong number(String text) {
        try {
            return text.isEmpty() || text.length() > 18 ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
        } catch (NumberFormatException notANumber) {
            return OptionalLong.empty();
        }
    }

    /** Returns the value of a line of the form {@code Name: value}. */
    public static Optional<String> field(Path file, String name) {
        for (String line : lines(file)) {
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
