package org.latencysuite.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.latencysuite.BenchmarkException;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The open sinks of a run, on the rank that reports. */
final class Outputs implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Outputs.class);

    private final Mpi mpi;
    private final Map<ResultSink, ResultSink.Output> open = new LinkedHashMap<>();
    private final Deque<ResultSink.Output> begun = new ArrayDeque<>();

    Outputs(Mpi mpi) {
        this.mpi = mpi;
    }

    void open(List<Settings> benchmarks) throws IOException {
        for (Settings benchmark : benchmarks) {
            for (ResultSink sink : benchmark.sinks) {
                if (!open.containsKey(sink)) {
                    open.put(sink, sink.open(mpi));
                }
            }
        }
    }

    void begin(List<ResultSink> sinks, Description description) throws IOException {
        for (ResultSink sink : new LinkedHashSet<>(sinks)) {
            ResultSink.Output output = Objects.requireNonNull(open.get(sink));
            output.begin(description);
            begun.add(output);
        }
    }

    void row(Row row) throws IOException {
        for (ResultSink.Output output : begun) {
            output.row(row);
        }
    }

    void end(Outcome outcome) throws IOException {
        while (!begun.isEmpty()) {
            begun.remove().end(outcome);
        }
    }

    /** Writes a benchmark that has been measured already. */
    void write(List<ResultSink> sinks, Result result, Outcome outcome) throws IOException {
        begin(sinks, result.description());
        for (Row row : result.rows()) {
            row(row);
        }
        end(outcome);
    }

    /** Tells every sink of a failure, as far as each still works. The failure itself is what the user must see. */
    void fail(Outcome outcome) {
        while (!begun.isEmpty()) {
            try {
                end(outcome);
            } catch (IOException | RuntimeException e) {
                LOG.debug("A sink could not record a failure", e);
            }
        }
    }

    @Override
    public void close() {
        Exception failure = null;
        for (ResultSink.Output output : open.values()) {
            try {
                output.close();
            } catch (IOException | RuntimeException e) {
                failure = e;
            }
        }
        open.clear();
        if (failure != null) {
            throw new BenchmarkException("Failed while closing a sink: " + Agreement.describe(failure), false, failure);
        }
    }
}
