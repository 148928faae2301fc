package org.latencysuite.io.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a file that starts with a mark of ours, and never replaces another. */
public final class OwnFile {
    private OwnFile() {}

    /** Fails unless the file could be written: it is new or has the mark, and its folder is writable. */
    public static void check(Path file, String mark) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !has(file, mark)) {
            throw new IOException(
                    file + " exists and was not written by this command, so it is left alone. Name another file.");
        }
        if (Files.isDirectory(file)
                || !Files.isWritable(
                        Files.exists(file) ? file : file.toAbsolutePath().resolveSibling("."))) {
            throw new IOException(file
                    + " can't be written: it is a folder, or its folder is missing or not yours. Name another file.");
        }
    }

    public static boolean has(Path file, String mark) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(mark.length()), UTF_8).equals(mark);
        }
    }

    /** Returns text as one comment line, whatever it holds. */
    public static String comment(String text) {
        return "# " + text.replaceAll("[\\p{Cntrl}\\v]", " ") + "\n";
    }
}
