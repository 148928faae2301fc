package org.latencysuite.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** Opens a FIFO or a device. Opening a FIFO blocks until it has a reader, and Java has no way to ask for one first. */
final class Fifo {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private Fifo() {}

    static FileChannel openForWriting(Path path) throws IOException {
        CompletableFuture<FileChannel> opened = new CompletableFuture<>();
        Thread.ofPlatform().daemon().start(() -> {
            try {
                FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE);
                if (!opened.complete(channel)) {
                    // The reader came too late.
                    channel.close();
                }
            } catch (IOException | RuntimeException e) {
                opened.completeExceptionally(e);
            }
        });
        try {
            return opened.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw switch (e.getCause()) {
                case IOException refused -> refused;
                case RuntimeException unforeseen -> throw unforeseen;
                case null, default ->
                    new IOException(
                            path + " is a FIFO that nobody has opened for reading within " + PATIENCE.toSeconds()
                                    + " s. Start its reader first, or write to a file.",
                            e);
            };
        }
    }
}
