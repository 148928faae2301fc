package org.latencysuite.spi;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Takes results. Only the first rank of a link opens it. A throw from it ends the run on every rank. */
public interface ResultSink extends BuildingBlock<ResultSink> {
    /** Gets ready for a run. This comes before any measuring, so that a sink that can't work fails early. */
    Output open(Mpi mpi) throws IOException;

    /**
     * An open sink. For each benchmark of the run it gets the description, then the rows, then the outcome. After a
     * stall or a signal, another thread makes the last calls.
     */
    interface Output extends Closeable {
        /** Starts a benchmark. */
        void begin(Description description) throws IOException;

        /** Takes a size when it has been measured. Sizes are measured in groups of about two seconds. */
        void row(Row row) throws IOException;

        /**
         * Hears of benchmarks that are measured beside the current one, with the rows that they have so far. They will
         * each get their own {@link #begin}, {@link #row}s and {@link #end}; a sink that can keep them until then loses
         * nothing if the process is killed. The list holds until the next call of any method.
         */
        default void waiting(List<Result> later) throws IOException {}

        /** Ends a benchmark. It doesn't come when the process is killed. */
        void end(Outcome outcome) throws IOException;

        @Override
        default void close() throws IOException {}
    }
}
