package org.latencysuite.io.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a file or a pipe, one at a time, so that its text needn't fit the heap. It is UTF-8, or what its
 * byte-order mark says. No-break spaces come as spaces.
 */
public final class Lines implements Closeable {
    /** The largest file, in bytes. */
    public static final long LARGEST = 1L << 30;

    /** Twice the samples of the longest row. The rest of a longer line is passed over. */
    private static final int LONGEST_LINE = 48 << 20;

    private final Path file;
    private final Reader reader;
    private final char[] block = new char[1 << 16];
    private int position;
    private int filled;
    private long chars;
    private boolean unterminated;

    public Lines(Path file) throws IOException {
        this.file = file;
        try {
            requireWithinLimit(Files.size(file));
            // Not a channel's stream, which can't say how much a pipe has.
            PushbackInputStream in = new PushbackInputStream(new FileInputStream(file.toFile()), 2);
            byte[] mark = in.readNBytes(2);
            in.unread(mark);
            boolean wide =
                    mark.length == 2 && mark[0] + mark[1] == (byte) 0xfe + (byte) 0xff && mark[0] < 0 && mark[1] < 0;
            reader = new InputStreamReader(in, wide ? StandardCharsets.UTF_16 : UTF_8);
        } catch (NoSuchFileException e) {
            throw new IOException(file + " doesn't exist. Check the path.", e);
        } catch (AccessDeniedException | FileNotFoundException e) {
            throw new IOException(
                    file + " can't be read: " + (Files.isDirectory(file) ? "it is a folder." : "permission is denied."),
                    e);
        }
    }

    /** Returns nothing after the last. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        unterminated = true;
        while (unterminated && hasMore()) {
            int start = position;
            while (position < filled && block[position] != '\n' && block[position] != '\r') {
                position++;
            }
            line.append(block, start, Math.min(position - start, LONGEST_LINE - line.length()));
            unterminated = position == filled;
        }
        if (unterminated && line.isEmpty()) {
            return null;
        }
        if (!unterminated && block[position++] == '\r' && hasMore() && block[position] == '\n') {
            position++;
        }
        return line.toString()
                .replace("\uFEFF", "")
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2007', ' ');
    }

    /** Returns whether the current line is the last and has no line end, so that it may be cut off. */
    public boolean unterminated() {
        return unterminated;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private boolean hasMore() throws IOException {
        if (position == filled) {
            position = 0;
            filled = Math.max(0, reader.read(block));
            chars += filled;
            requireWithinLimit(chars);
        }
        return position < filled;
    }

    private void requireWithinLimit(long size) throws IOException {
        if (size > LARGEST) {
            throw new IOException(file + " is larger than the limit of 1 GiB. Split it between runs.");
        }
    }
}
