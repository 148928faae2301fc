package org.latencysuite.spi;

import java.io.Closeable;
import java.io.IOException;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;

/** Takes results. Only the first rank of a link opens it. A throw from it ends the run on every rank. */
public interface ResultSink extends BuildingBlock<ResultSink> {
    /** Gets ready for a run. This comes before any measuring, so that a sink that can't work fails early. */
    Output open(Mpi mpi) throws IOException;

    /** An open sink. For each benchmark of the run it gets the description, then the rows, then the outcome. */
    interface Output extends Closeable {
        /** Starts a benchmark. */
        void begin(Description description) throws IOException;

        /** Takes a size as soon as it is measured. */
        void row(Row row) throws IOException;

        /** Ends a benchmark. It doesn't come when the process is killed. */
        void end(Outcome outcome) throws IOException;

        @Override
        default void close() throws IOException {}
    }
}
