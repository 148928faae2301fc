package org.latencysuite.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The lines of a file or a pipe, one at a time, so that its text needn't fit the heap. */
final class Lines implements Closeable {
    private final Path file;
    private final BufferedReader reader;
    private long bytes;
    private int lastByte;
    private @Nullable String next;

    Lines(Path file) throws IOException {
        this.file = file;
        try {
            requireWithinLimit(Files.size(file));
            reader = new BufferedReader(new InputStreamReader(watched(Files.newInputStream(file)), UTF_8));
        } catch (NoSuchFileException e) {
            throw new IOException(file + " doesn't exist. Check the path.", e);
        } catch (AccessDeniedException e) {
            throw new IOException(file + " can't be read: permission is denied.", e);
        }
    }

    /** Returns nothing after the last. */
    @Nullable
    String next() throws IOException {
        String line = bytes == 0 ? reader.readLine() : next;
        next = reader.readLine();
        return line;
    }

    /** Returns whether the current line is the last and has no line end, so that it may be cut off. */
    boolean unterminated() {
        return next == null && lastByte != '\n' && lastByte != '\r';
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** A reader takes its bytes in blocks. */
    private InputStream watched(InputStream source) {
        return new FilterInputStream(source) {
            @Override
            public int read(byte[] into, int offset, int most) throws IOException {
                int count = in.read(into, offset, most);
                if (count > 0) {
                    lastByte = into[offset + count - 1];
                    bytes += count;
                    requireWithinLimit(bytes);
                }
                return count;
            }

            /** Asking a pipe's channel fails. */
            @Override
            public int available() {
                return 0;
            }
        };
    }

    private void requireWithinLimit(long size) throws IOException {
        if (size > ResultFiles.LARGEST) {
            throw new IOException(file + " is larger than the limit of 1 GiB. Split it between runs.");
        }
    }
}
