package org.latencysuite.launch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultStore;
import org.latencysuite.result.Description;
import org.latencysuite.result.Result;

/** Puts results together from the parts that {@link ProgressRelay} sends. */
final class ReportedResults {
    /** Parsing takes a core from the ranks, so it waits until the results are asked for, or their text grows large. */
    private static final int MOST_UNPARSED_CHARS = 8 << 20;

    private final List<String> unparsed = new ArrayList<>();
    private long unparsedChars;
    private @Nullable ResultStore store;

    /** Where in the store those are that haven't ended. */
    private final Map<Description.Run, Integer> unfinished = new HashMap<>();

    synchronized void add(String lines) {
        unparsed.add(lines);
        unparsedChars += lines.length();
        if (unparsedChars > MOST_UNPARSED_CHARS) {
            parse();
        }
    }

    synchronized List<Result> all() {
        return parse().results();
    }

    private ResultStore parse() {
        if (store == null) {
            store = new ResultStore();
        }
        for (String lines : unparsed) {
            for (Result part : ResultReader.results(lines)) {
                merge(part, store);
            }
        }
        unparsed.clear();
        unparsedChars = 0;
        return store;
    }

    private void merge(Result part, ResultStore into) {
        Description.Run run = part.description().run();
        int index = unfinished.computeIfAbsent(run, _ -> into.size());
        if (index == into.size()) {
            into.add(part);
        } else {
            into.set(
                    index,
                    new Result(
                            part.description(),
                            Stream.concat(into.get(index).rows().stream(), part.rows().stream())
                                    .toList(),
                            part.outcome()));
        }
        if (!part.outcome().equals(ResultReader.UNFINISHED)) {
            unfinished.remove(run);
        }
    }
}
