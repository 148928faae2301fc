package org.latencysuite.io.read;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.codec.PairHead;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.io.internal.PairFacts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** Our JSON Lines format, of any version. */
final class JsonlDialect implements FileScanner.Dialect {
    private final FileScanner scanner;
    private final ResultReader codec = new ResultReader();
    private final boolean keepsResults;
    private final IdentityHashMap<PairHead.Shared, Map<String, String>> sharedFacts = new IdentityHashMap<>();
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
                begin(scanner.begin("latency"), description);
                draft.facts.putAll(description.facts());
            }
            case ResultReader.Line.OfRow row -> add(row);
            case ResultReader.Line.End(Outcome outcome) -> end(outcome);
            case ResultReader.Line.Pair pair -> {
                PairHead head = pair.head();
                begin(new Draft("latency"), head.shared().description());
                pair.rows().forEach(this::add);
                end(pair.outcome());
                scanner.add(draft, new PairFacts(sharedFacts.computeIfAbsent(head.shared(), PairFacts::of), head));
                draft = new Draft("");
            }
            case ResultReader.Line.Other _ -> {}
        }
        if (keepsResults) {
            codec.collect(line);
        }
    }

    private void begin(Draft next, Description description) {
        draft = next;
        draft.pattern = description.subject().pattern();
        draft.warnings.addAll(description.warnings());
    }

    private void add(ResultReader.Line.OfRow line) {
        Row row = line.row();
        draft.add(row.bytes(), row.time().median(), line.intervalPercent());
        row.quality().spoilt().ifPresent(flaw -> draft.spoil(row.bytes(), flaw.label()));
        draft.disturbances.addAll(row.disturbances());
    }

    private void end(Outcome outcome) {
        draft.ended = outcome.status() == Outcome.Status.ENDED;
        draft.findings.addAll(outcome.findings());
        if (!draft.ended && !outcome.reason().isEmpty()) {
            draft.warnings.add(outcome.reason());
        }
    }
}
