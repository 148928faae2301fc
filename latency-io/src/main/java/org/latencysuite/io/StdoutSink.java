package org.latencysuite.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.spi.ResultSink;

/** Standard output. */
record StdoutSink(Format format) implements ResultSink {
    /** The formats written so far. There is one standard output, however many sinks and runs share it. */
    private static final Set<String> WRITTEN = ConcurrentHashMap.newKeySet();

    @Override
    public String name() {
        return "stdout";
    }

    @Override
    public String summary() {
        return "standard output; stdout[:FORMAT]";
    }

    @Override
    public ResultSink withArguments(List<String> arguments) {
        return new StdoutSink(Formats.named(String.join(":", arguments)));
    }

    @Override
    public Output open(Mpi mpi) {
        return new TextOutput(format, new TextOutput.Destination() {
            @Override
            public boolean hasText() {
                // A later launch of one command writes to the same place as the first.
                return WRITTEN.contains(format.name()) || Integer.getInteger("latency.launch", 1) > 1;
            }

            @Override
            public void append(String lines) throws IOException {
                WRITTEN.add(format.name());
                System.out.writeBytes(lines.getBytes(UTF_8));
                if (System.out.checkError()) {
                    throw new IOException("standard output can't be written: it is closed, or its disk is full.");
                }
            }

            @Override
            public void close() {}
        });
    }
}
