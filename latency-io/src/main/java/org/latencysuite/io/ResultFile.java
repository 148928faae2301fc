package org.latencysuite.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.mpi.MpiException;
import org.latencysuite.mpi.MpiFile;

/**
 * A locked file that grows by whole lines of one format. It takes back only lines that it has itself kept for the time
 * being.
 */
final class ResultFile implements TextOutput.Destination {
    private static final int LONGEST_FIRST_LINE = 4096;

    private final Path path;
    private final FileChannel channel;
    /** A device or a pipe, such as {@code /dev/stdout}, can't be locked, read back or cut. */
    private final boolean regular;

    /** Only the thread that opened the file may call MPI. Another saves the last rows when that one is stuck. */
    private final Thread opener = Thread.currentThread();

    private Format format;
    private @Nullable MpiFile mpiFile;
    /** Without the lines that are only kept. */
    private long size;

    private boolean keepsLines;

    private ResultFile(Path path, FileChannel channel, boolean regular, Format format) {
        this.format = format;
        this.path = path;
        this.channel = channel;
        this.regular = regular;
    }

    /** Opens it for writing by Java, or by this MPI if one is given. */
    static ResultFile open(Path path, Format format, @Nullable Mpi mpi) throws IOException {
        boolean regular = Files.isRegularFile(path) || !Files.exists(path);
        ResultFile file = new ResultFile(path, channel(path, regular), regular, format);
        try {
            if (regular) {
                file.lock();
                file.size = file.channel.size();
                file.requireOurs();
            }
            if (mpi != null) {
                file.mpiFile = mpi.openFile(path.toAbsolutePath());
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** Returns the format as this file has it. */
    Format format() {
        return format;
    }

    @Override
    public boolean hasText() {
        return size > 0;
    }

    @Override
    public void append(String lines) throws IOException {
        size += writeAtTheEnd(lines);
    }

    @Override
    public void keep(Supplier<String> lines) throws IOException {
        if (regular) {
            keepsLines = writeAtTheEnd(lines.get()) > 0;
        }
    }

    /** Returns the number of bytes. */
    private int writeAtTheEnd(String lines) throws IOException {
        byte[] bytes = lines.getBytes(UTF_8);
        try {
            if (keepsLines) {
                keepsLines = false;
                channel.truncate(size);
            }
            write(bytes);
        } catch (IOException | MpiException e) {
            if (regular) {
                // Half a row could be read as a number, and would spoil the next run's first line.
                channel.truncate(size);
            }
            String remedy = String.valueOf(e.getMessage()).contains("Broken pipe")
                    ? "Its reader has gone. Keep that running, or write to a file."
                    : "Free some space, or write elsewhere.";
            throw new IOException(path + " can't be written: " + e.getMessage() + ". " + remedy, e);
        }
        return bytes.length;
    }

    @Override
    public void close() throws IOException {
        try (channel;
                MpiFile _ = mpiFile) {
            if (regular) {
                // Network file systems may report a full disk only now.
                channel.force(false);
            }
        }
    }

    private void write(byte[] bytes) throws IOException {
        if (mpiFile == null || !opener.equals(Thread.currentThread())) {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                (regular ? channel.position(size + rest.position()) : channel).write(rest);
            }
        } else if (bytes.length > 0) {
            // Some MPIs report success when the disk is full.
            int written = mpiFile.writeAt(size, bytes);
            if (written != bytes.length || (regular && channel.size() < size + bytes.length)) {
                throw new IOException("MPI_File_write_at wrote less than it was given, so the disk may be full");
            }
        }
    }

    private static FileChannel channel(Path path, boolean regular) throws IOException {
        try {
            return regular
                    ? FileChannel.open(
                            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)
                    : Fifo.openForWriting(path);
        } catch (FileSystemException e) {
            String reason = switch (e) {
                case NoSuchFileException _ -> "its folder doesn't exist";
                case AccessDeniedException _ -> "permission is denied";
                default -> e.getReason();
            };
            throw new IOException(path + " can't be opened for writing: " + reason + ". Give another path.", e);
        }
    }

    /** Locks a byte far past the end: MPI-IO locks and unlocks the ranges it writes, which would undo ours. */
    private void lock() throws IOException {
        try {
            if (channel.tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
                throw new IOException(
                        path + " is being written by another run. Wait for it, or write to another file.");
            }
        } catch (OverlappingFileLockException e) {
            throw new IOException(path + " is the file of two sinks. Give each its own.", e);
        }
    }

    private void requireOurs() throws IOException {
        if (size == 0) {
            return;
        }
        String firstLine = read(0, LONGEST_FIRST_LINE)
                .replace("\uFEFF", "")
                .lines()
                .findFirst()
                .orElse("");
        if (!format.recognises(firstLine)) {
            String holds = Formats.all().stream()
                    .filter(other -> other.recognises(firstLine))
                    .map(other -> "holds " + other.name() + " results")
                    .findFirst()
                    .orElse("doesn't hold this program's results");
            throw new IOException(
                    path + " " + holds + ", so " + format.name() + " can't be appended. Write to another file.");
        }
        format = format.continuing(firstLine);
        if (!read(size - 1, 1).equals("\n")) {
            throw new IOException(path + " ends in the middle of a line, which may be cut off. Delete that line, or end"
                    + " it if it is whole, or write to another file.");
        }
    }

    private String read(long position, int most) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(most);
        channel.read(bytes, position);
        return UTF_8.decode(bytes.flip()).toString();
    }
}
