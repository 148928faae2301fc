package org.latencysuite.comms.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.latencysuite.comms.internal.Contact;

/** Passes a process's output on, and takes out of it the first line that holds a wanted value. */
public final class LineWatcher extends OutputStream {
    private final OutputStream rest;
    private final Function<String, Optional<String>> wanted;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final CompletableFuture<String> found = new CompletableFuture<>();

    LineWatcher(OutputStream rest, Function<String, Optional<String>> wanted) {
        this.rest = rest;
        this.wanted = wanted;
    }

    /** Watches standard error for the port or address at which a program waits for its partner. */
    public static LineWatcher forContact(OutputStream rest) {
        return new LineWatcher(rest, Contact::in);
    }

    /** Waits for the value, and returns nothing if the job ends or the time runs out first. */
    public Optional<String> await(Job job, Duration limit) {
        CompletableFuture.anyOf(found, job.onExit())
                .completeOnTimeout(null, limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return found.isDone() ? Optional.of(found.join()) : Optional.empty();
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int at = offset;
        for (; at < offset + length && !found.isDone(); at++) {
            line.write(bytes[at]);
            if (bytes[at] == '\n') {
                if (wanted.apply(line.toString(UTF_8)).map(found::complete).isEmpty()) {
                    line.writeTo(rest);
                }
                line.reset();
            }
        }
        rest.write(bytes, at, offset + length - at);
    }
}
