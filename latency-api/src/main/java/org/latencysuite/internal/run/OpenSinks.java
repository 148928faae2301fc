package org.latencysuite.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The open sinks of a run, on the rank that reports. One that throws gets no more rows, and the others still get all.
 */
final class OpenSinks implements AutoCloseable {
    static final String ADVICE = "The output may be a FIFO that nobody reads, or on a file system that hangs.";

    private static final Logger LOG = LoggerFactory.getLogger(OpenSinks.class);

    private final Mpi mpi;
    private final Map<ResultSink, ResultSink.Output> open = new LinkedHashMap<>();
    private final List<ResultSink.Output> begun = new ArrayList<>();
    private final Set<ResultSink.Output> broken = Collections.newSetFromMap(new IdentityHashMap<>());

    private interface Call {
        void on(ResultSink.Output output) throws IOException;
    }

    OpenSinks(Mpi mpi) {
        this.mpi = mpi;
    }

    void open(List<Specification> benchmarks) throws IOException {
        for (Specification benchmark : benchmarks) {
            for (ResultSink sink : benchmark.sinks()) {
                if (!open.containsKey(sink)) {
                    open.put(sink, sink.open(mpi));
                }
            }
        }
    }

    void begin(List<ResultSink> sinks, Description description) throws IOException {
        List<ResultSink.Output> outputs = new ArrayList<>();
        for (ResultSink sink : new LinkedHashSet<>(sinks)) {
            outputs.add(Objects.requireNonNull(open.get(sink)));
        }
        callEach(outputs, output -> {
            output.begin(description);
            begun.add(output);
        });
    }

    void row(Row row) throws IOException {
        callEach(begun, output -> output.row(row));
    }

    void waiting(Map<ResultSink, List<Result>> bySink) throws IOException {
        for (Map.Entry<ResultSink, List<Result>> later : bySink.entrySet()) {
            callEach(
                    List.of(Objects.requireNonNull(open.get(later.getKey()))),
                    output -> output.waiting(List.copyOf(later.getValue())));
        }
    }

    /** Tells a broken sink too, as far as it still works. The first failure is what the user must see. */
    void end(Outcome outcome) throws IOException {
        List<ResultSink.Output> ending = List.copyOf(begun);
        begun.clear();
        for (ResultSink.Output output : ending) {
            if (broken.contains(output)) {
                try {
                    output.end(outcome);
                } catch (IOException | RuntimeException e) {
                    LOG.debug("A sink could not record a failure", e);
                }
            }
        }
        callEach(ending, output -> output.end(outcome));
    }

    @Override
    public void close() {
        List<ResultSink.Output> closing = List.copyOf(open.values());
        open.clear();
        broken.clear();
        try {
            callEach(closing, ResultSink.Output::close);
        } catch (IOException | RuntimeException e) {
            throw RunFailure.alone("Failed while closing a sink: " + RunFailure.describe(e), e);
        }
    }

    /** Calls all that still work, and then throws what the first to break threw. */
    private void callEach(List<ResultSink.Output> outputs, Call call) throws IOException {
        Exception first = null;
        for (ResultSink.Output output : outputs) {
            try {
                if (!broken.contains(output)) {
                    call.on(output);
                }
            } catch (IOException | RuntimeException e) {
                broken.add(output);
                first = first == null ? e : first;
            }
        }
        if (first instanceof IOException e) {
            throw e;
        }
        if (first instanceof RuntimeException e) {
            throw e;
        }
    }
}
