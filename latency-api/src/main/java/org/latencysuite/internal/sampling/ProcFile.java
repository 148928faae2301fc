package org.latencysuite.internal.sampling;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file under {@code /proc} that is read again and again between samples. It is kept open and read as bytes, so that
 * watching the JVM gives the JIT little to compile and the collector nothing to collect.
 */
final class ProcFile implements AutoCloseable {
    private final @Nullable RandomAccessFile file;
    private final byte[] bytes;
    private int length;

    ProcFile(String path, int mostBytes) {
        this.file = open(path);
        this.bytes = new byte[mostBytes];
    }

    /** Reads it anew. That fails outside Linux, and once its thread has ended. */
    boolean read() {
        if (file == null) {
            return false;
        }
        try {
            file.seek(0);
            length = file.read(bytes);
            return length > 0;
        } catch (IOException gone) {
            return false;
        }
    }

    byte at(int index) {
        return index < length ? bytes[index] : 0;
    }

    int indexOf(char wanted) {
        int at = 0;
        while (at < length && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    /** Returns -1 if the text isn't there. */
    int lastIndexOf(byte[] text) {
        int at = length - text.length;
        while (at >= 0 && !(bytes[at] == text[0] && Arrays.equals(bytes, at, at + text.length, text, 0, text.length))) {
            at--;
        }
        return Math.max(at, -1);
    }

    /** Returns the first number from an index on; from -1, that too. */
    long numberFrom(int index) {
        if (index < 0) {
            return -1;
        }
        int at = index;
        while (at < length && (bytes[at] < '0' || bytes[at] > '9')) {
            at++;
        }
        long number = 0;
        for (; at < length && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
            number = 10 * number + bytes[at] - '0';
        }
        return number;
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable RandomAccessFile open(String path) {
        try {
            return new RandomAccessFile(path, "r");
        } catch (IOException missing) {
            return null;
        }
    }
}
