package org.latencysuite.io.read;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.latencysuite.internal.codec.PairHead;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.io.layout.PairFacts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;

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
            if (text.contains("\"type\":")) {
                scanner.passOver("a line of JSON with other text before it");
            }
            return;
        }
        ResultReader.Line line = codec.read(text);
        switch (line) {
            case ResultReader.Line.Begin(Description description) -> {
                draft = scanner.begin("latency");
                draft.begin(description);
                draft.facts.putAll(description.facts());
                draft.checkFacts();
            }
            case ResultReader.Line.OfRow row -> add(row);
            case ResultReader.Line.End(Outcome outcome) -> {
                draft.end(outcome);
                draft = new Draft("");
            }
            case ResultReader.Line.Pair pair -> {
                PairHead head = pair.head();
                draft = new Draft("latency");
                draft.begin(head.shared().description());
                pair.rows().forEach(this::add);
                draft.end(pair.outcome());
                scanner.add(draft, new PairFacts(sharedFacts.computeIfAbsent(head.shared(), PairFacts::of), head));
                draft = new Draft("");
            }
            case ResultReader.Line.Unknown(String type) ->
                scanner.passOver("a line of the unknown type '" + type + "'");
            case ResultReader.Line.Other _ -> {}
        }
        if (keepsResults) {
            codec.collect(line);
        }
    }

    private void add(ResultReader.Line.OfRow line) {
        draft.add(line.row(), line.intervalPercent());
    }
}
