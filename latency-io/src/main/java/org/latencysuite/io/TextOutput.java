package org.latencysuite.io;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** An open sink that encodes results and hands the text to a destination. */
final class TextOutput implements ResultSink.Output {
    private final Format format;
    private final Destination destination;
    private Format.@Nullable Encoder encoder;

    interface Destination extends Closeable {
        boolean hasText() throws IOException;

        void append(String lines) throws IOException;
    }

    TextOutput(Format format, Destination destination) {
        this.format = format;
        this.destination = destination;
    }

    @Override
    public void begin(Description description) throws IOException {
        encoder = format.encoder(description, destination.hasText());
        destination.append(encoder.begin());
    }

    @Override
    public void row(Row row) throws IOException {
        destination.append(Objects.requireNonNull(encoder).row(row));
    }

    @Override
    public void end(Outcome outcome) throws IOException {
        destination.append(Objects.requireNonNull(encoder).end(outcome));
    }

    @Override
    public void close() throws IOException {
        destination.close();
    }
}
