package org.latencysuite.cli;

import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** Prints a run's conclusions when its rows go to a file. */
final class FindingsSink implements ResultSink, ResultSink.Output {
    private int launch;

    @Override
    public String name() {
        return "findings";
    }

    @Override
    public Output open(Mpi mpi) {
        return this;
    }

    @Override
    public void begin(Description description) {
        launch = description.run().launch();
    }

    @Override
    public void row(Row row) {}

    @Override
    public void end(Outcome outcome) {
        TerminalProgress.clear();
        if (launch > 1 && !outcome.findings().isEmpty()) {
            System.out.println("\nLaunch " + launch + ":");
        }
        outcome.findings().forEach(System.out::println);
    }
}
