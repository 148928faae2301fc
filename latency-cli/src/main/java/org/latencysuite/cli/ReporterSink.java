package org.latencysuite.cli;

import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** Takes nothing. It is opened only on the rank that reports, which a plug-in's communicator may make any rank. */
final class ReporterSink implements ResultSink, ResultSink.Output {
    private boolean opened;

    boolean isOnThisRank() {
        return opened;
    }

    @Override
    public String name() {
        return "reporter";
    }

    @Override
    public Output open(Mpi mpi) {
        opened = true;
        return this;
    }

    @Override
    public void begin(Description description) {}

    @Override
    public void row(Row row) {}

    @Override
    public void end(Outcome outcome) {}
}
