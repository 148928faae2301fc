package org.latencysuite.io.read;

import java.util.List;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Our JSON Lines format, of any version. */
final class JsonlDialect implements FileScanner.Dialect {
    private final FileScanner scanner;
    private final ResultReader codec = new ResultReader();
    private final boolean keepsResults;
    private Draft draft = new Draft("");

    JsonlDialect(FileScanner scanner, boolean keepsResults) {
        this.scanner = scanner;
        this.keepsResults = keepsResults;
    }

    List<Result> results() {
        return codec.collected();
    }

    @Override
    public boolean starts(String line) {
        return line.startsWith("{")
                && (line.contains("\"format\":\"latency\"") || line.contains("\"format\": \"latency\""));
    }

    @Override
    public void accept(String text) {
        if (!text.startsWith("{")) {
            return;
        }
        ResultReader.Line line = codec.read(text);
        switch (line) {
            case ResultReader.Line.Begin(Description description) -> {
                draft = scanner.begin("latency");
                draft.pattern = description.subject().pattern();
                draft.warnings.addAll(description.warnings());
                draft.facts.putAll(description.facts());
            }
            case ResultReader.Line.OfRow(Row row, double intervalPercent) -> {
                draft.add(row.bytes(), row.time().median(), intervalPercent);
                row.quality().spoilt().ifPresent(flaw -> draft.spoil(row.bytes(), flaw.label()));
                draft.disturbances.addAll(row.disturbances());
            }
            case ResultReader.Line.End(Outcome outcome) -> {
                draft.ended = outcome.status() == Outcome.Status.ENDED;
                draft.findings.addAll(outcome.findings());
                if (!draft.ended) {
                    draft.warnings.add(outcome.reason());
                }
            }
            case ResultReader.Line.Foreign _ -> {}
        }
        if (keepsResults) {
            codec.collect(line);
        }
    }
}
