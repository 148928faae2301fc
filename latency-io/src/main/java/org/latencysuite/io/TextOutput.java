package org.latencysuite.io;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** An open sink that encodes results and hands the text to a destination. */
final class TextOutput implements ResultSink.Output {
    private final Format format;
    private final Destination destination;
    private Format.@Nullable Encoder encoder;

    interface Destination extends Closeable {
        boolean hasText() throws IOException;

        /** Appends lines for good, in place of any that were kept. */
        void append(String lines) throws IOException;

        /** Keeps lines after the others until the next call, if it can take them back. */
        default void keep(Supplier<String> lines) throws IOException {}
    }

    TextOutput(Format format, Destination destination) {
        this.format = format.opened();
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
        destination.keep(encoder::heldBack);
    }

    @Override
    public void waiting(List<Result> later) throws IOException {
        boolean follows = destination.hasText();
        destination.keep(() -> {
            StringBuilder text = new StringBuilder(encoder == null ? "" : encoder.heldBack());
            for (Result result : later) {
                Format.Encoder ofLater = format.encoder(result.description(), follows || !text.isEmpty());
                text.append(ofLater.begin());
                result.rows().forEach(row -> text.append(ofLater.row(row)));
                text.append(ofLater.heldBack());
            }
            return text.toString();
        });
    }

    @Override
    public void end(Outcome outcome) throws IOException {
        Format.Encoder ending = Objects.requireNonNull(encoder);
        encoder = null;
        destination.append(ending.end(outcome));
    }

    @Override
    public void close() throws IOException {
        destination.close();
    }
}
