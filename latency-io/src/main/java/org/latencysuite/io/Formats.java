package org.latencysuite.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The built-in formats. */
public final class Formats {
    private Formats() {}

    /** Returns {@code gnuplot}: comment lines, then columns that gnuplot plots as they are. */
    public static Format gnuplot() {
        return new GnuplotFormat();
    }

    /** Returns {@code classic}: the C suite's columns, for its plot scripts. */
    public static Format classic() {
        return new ClassicFormat();
    }

    /** Returns {@code csv}: one fixed header, and rows that each say where they came from. */
    public static Format csv() {
        return new CsvFormat();
    }

    /** Returns {@code jsonl}: everything, samples included. This is the format to keep results in. */
    public static Format jsonl() {
        return new JsonlFormat();
    }

    /** Returns all four. */
    public static List<Format> all() {
        return List.of(gnuplot(), classic(), csv(), jsonl());
    }

    /**
     * Returns the format of this name.
     *
     * @throws IllegalArgumentException with the known names, if there is none
     */
    public static Format named(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException("Unknown format '" + name + "'. The known ones are: "
                        + String.join(", ", all().stream().map(Format::name).toList()) + "."));
    }

    /**
     * Returns the format that a file's extension names, such as {@code .csv}, {@code .jsonl} or {@code .json}, or else
     * gnuplot.
     */
    public static Format forFile(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(nd)?json$", ".jsonl");
        return find(name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "")
                .orElse(gnuplot());
    }

    static Optional<Format> find(String name) {
        for (Format format : all()) {
            if (format.name().equalsIgnoreCase(name.strip())) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
