package org.latencysuite.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.latencysuite.mpi.Mpi;
import org.latencysuite.result.Description;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** Prints a run's conclusions, and which rows are spoilt, when its rows go to a file. */
final class FindingsSink implements ResultSink, ResultSink.Output {
    private final boolean oneOfSeveralLaunches;
    private final Map<Flaw, List<Long>> spoilt = new EnumMap<>(Flaw.class);
    private String prefix = "";
    private String subject = "";

    FindingsSink(boolean oneOfSeveralLaunches) {
        this.oneOfSeveralLaunches = oneOfSeveralLaunches;
    }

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
        prefix = oneOfSeveralLaunches ? "Launch " + description.run().launch() + ": " : "";
        subject = description.subject().primitive() + " of "
                + description.subject().datatype()
                + (description.subject().pattern() == Pattern.COLLECTIVE
                        ? " on " + description.participants().size() + " ranks"
                        : " between ranks " + description.first().rank() + " and "
                                + description.second().rank());
        spoilt.clear();
    }

    @Override
    public void row(Row row) {
        row.quality()
                .spoilt()
                .ifPresent(flaw ->
                        spoilt.computeIfAbsent(flaw, _ -> new ArrayList<>()).add(row.bytes()));
    }

    @Override
    public void end(Outcome outcome) {
        TerminalProgress.clear();
        spoilt.forEach((flaw, sizes) -> System.out.println(
                prefix + subject + " is spoilt at " + sizes + " bytes, since " + flaw.inWords() + "."));
        for (Finding finding : outcome.findings()) {
            // Several launches are ranked once, at their end.
            if (!(oneOfSeveralLaunches && finding instanceof Ranking)) {
                finding.inWords().forEach(sentence -> System.out.println(prefix + sentence));
            }
        }
    }
}
