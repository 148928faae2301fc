package org.latencysuite.internal.run;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.internal.team.Agreement;
import org.latencysuite.internal.team.Mail;
import org.latencysuite.internal.team.RankPair;
import org.latencysuite.internal.team.RunFailure;
import org.latencysuite.internal.team.Watchdog;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/**
 * Takes a stage's rows to the sinks, from whichever pairs measure them. Every rank has one. That of the rank that
 * reports writes; those of other pairs' first ranks send it their rows.
 *
 * <p>A sink takes one benchmark at a time, so the first that hasn't ended is written as it goes and the others wait.
 */
final class Reporter {
    private final Stage stage;
    private final Venue venue;
    private final OpenSinks sinks;
    private final Mail mail;
    private final int ownPair;
    private final boolean sends;

    /** By their number in the stage. */
    private final SortedMap<Integer, Draft> drafts = new TreeMap<>();

    private final Deque<RankPair> pairsAtWork = new ArrayDeque<>();
    private int current;
    private boolean over;
    private Outcome ofWriting = Outcome.ENDED;

    private static final class Draft {
        final Description description;
        final Map<Long, Row> rows = new LinkedHashMap<>();
        Outcome outcome = Outcome.ENDED;
        /** How many rows the sinks have; -1 before they have its description. */
        int written = -1;

        Draft(Description description) {
            this.description = description;
        }

        Result asResult() {
            return new Result(description, List.copyOf(rows.values()), outcome);
        }
    }

    Reporter(Stage stage, Venue venue, OpenSinks sinks) {
        int rank = venue.connection().rank();
        this.stage = stage;
        this.venue = venue;
        this.sinks = sinks;
        this.mail = venue.connection().reports();
        this.ownPair = stage.pairOf(rank);
        this.sends =
                !venue.reports() && ownPair >= 0 && stage.pairs().get(ownPair).first() == rank;
        for (RankPair pair : venue.reports() ? stage.pairs() : List.<RankPair>of()) {
            if (pair.first() != rank) {
                pairsAtWork.add(pair);
            }
        }
    }

    /** Takes new rows of this rank's pair, and those that the other pairs have finished in the same time. */
    void add(List<Result> parts, Watchdog watchdog) throws IOException {
        if (sends) {
            watchdog.whilePaused(() -> send(parts));
        } else {
            take(parts);
            if (!pairsAtWork.isEmpty()) {
                write();
                watchdog.whilePaused(this::hearFromEachPair);
            }
            write();
        }
    }

    /** Takes the last rows of this rank's pair, with their outcomes. It has to come, unless the link is broken. */
    void addLast(List<Result> parts) {
        if (sends) {
            send(parts);
            mail.send(venue.connection().pair().first(), "");
        } else {
            take(parts);
        }
    }

    /** Waits for the other pairs, and ends all benchmarks in the sinks. Returns whether the sinks took them. */
    Outcome finish() {
        if (ownPair < 0 && !venue.reports()) {
            return ofWriting;
        }
        while (!pairsAtWork.isEmpty()) {
            tryTo(this::write);
            hearFromEachPair();
        }
        try (Watchdog _ = venue.watchdog(
                stage.first(), "writing the results of " + stage.first().inWords())) {
            tryTo(this::conclude);
        }
        return ofWriting;
    }

    /** Writes what there is as failed, without any MPI call and from any thread. Nothing is written afterwards. */
    synchronized void abort(List<Result> parts, String reason) {
        if (!over) {
            take(parts);
            drafts.values().stream()
                    .filter(draft -> draft.outcome.status() == Outcome.Status.ENDED)
                    .forEach(draft -> draft.outcome = new Outcome(Outcome.Status.FAILED, reason));
            tryTo(this::endAll);
        }
    }

    /** Returns the results that ended, of those that this rank has. */
    synchronized List<Result> whole() {
        boolean hasAll = venue.reports() || !stage.arrangement().isOfManyPairs();
        List<Result> whole = new ArrayList<>();
        for (Draft draft : hasAll ? drafts.values() : List.<Draft>of()) {
            if (draft.outcome.status() == Outcome.Status.ENDED) {
                whole.add(draft.asResult());
            }
        }
        return whole;
    }

    private void send(List<Result> parts) {
        if (!parts.isEmpty()) {
            mail.send(
                    venue.connection().pair().first(),
                    parts.stream().map(ResultWriter::lines).collect(Collectors.joining("\n")));
        }
    }

    /** A pair says that it is done with an empty message. */
    private void hearFromEachPair() {
        for (int left = pairsAtWork.size(); left > 0; left--) {
            RankPair pair = pairsAtWork.remove();
            String lines = mail.receive(pair.first());
            if (!lines.isEmpty()) {
                take(ResultReader.results(lines));
                pairsAtWork.add(pair);
            }
        }
    }

    private synchronized void take(List<Result> parts) {
        for (Result part : over ? List.<Result>of() : parts) {
            Draft draft = drafts.computeIfAbsent(numberOf(part), _ -> new Draft(part.description()));
            draft.outcome = part.outcome();
            List<Row> added = new ArrayList<>();
            for (Row row : part.rows()) {
                if (draft.rows.putIfAbsent(row.bytes(), row) == null) {
                    added.add(row);
                }
            }
            if (venue.reports()) {
                venue.listener().measured(draft.description, added);
            }
        }
    }

    private synchronized void write() throws IOException {
        if (over || !venue.reports()) {
            return;
        }
        // An unsupported variant is over from the start, and holds up no other.
        for (Draft draft = drafts.get(current); draft != null; draft = drafts.get(current)) {
            writeRows(current, draft);
            if (draft.outcome.status() != Outcome.Status.UNSUPPORTED) {
                break;
            }
            end(draft);
        }
        Map<ResultSink, List<Result>> waiting = new LinkedHashMap<>();
        drafts.tailMap(current + 1).forEach((number, draft) -> {
            for (ResultSink sink : new LinkedHashSet<>(sinksOf(number))) {
                waiting.computeIfAbsent(sink, _ -> new ArrayList<>()).add(draft.asResult());
            }
        });
        sinks.waiting(waiting);
    }

    private synchronized void conclude() throws IOException {
        if (over) {
            return;
        }
        List<Result> results = new ArrayList<>();
        boolean failed = false;
        for (Draft draft : drafts.values()) {
            results.add(draft.asResult());
            failed |= draft.outcome.status() == Outcome.Status.FAILED;
        }
        if (!failed && results.size() == stage.pairs().size() * stage.variants().size()) {
            take(stage.conclusion().apply(results));
        }
        endAll();
    }

    /** Ends every benchmark in every sink that still works, and then throws what the first broken one threw. */
    private void endAll() throws IOException {
        over = true;
        if (venue.reports()) {
            for (Map.Entry<Integer, Draft> draft : drafts.tailMap(current).entrySet()) {
                tryTo(() -> writeRows(draft.getKey(), draft.getValue()));
                if (ofWriting.status() == Outcome.Status.FAILED
                        && draft.getValue().outcome.status() == Outcome.Status.ENDED) {
                    draft.getValue().outcome = ofWriting;
                }
                tryTo(() -> end(draft.getValue()));
            }
        }
    }

    private void writeRows(int number, Draft draft) throws IOException {
        if (draft.written < 0) {
            draft.written = 0;
            sinks.begin(sinksOf(number), draft.description);
        }
        List<Row> rows = List.copyOf(draft.rows.values());
        while (draft.written < rows.size()) {
            sinks.row(rows.get(draft.written++));
        }
    }

    private void end(Draft draft) throws IOException {
        current++;
        venue.listener().ended(draft.asResult());
        sinks.end(draft.outcome);
    }

    /** Remembers the first failure to write. The other pairs still have to be heard, or they would wait for ever. */
    private void tryTo(Agreement.Step step) {
        try {
            step.run();
        } catch (IOException | RuntimeException e) {
            if (ofWriting.status() == Outcome.Status.ENDED) {
                ofWriting = new Outcome(
                        Outcome.Status.FAILED,
                        "Failed while writing the results of " + stage.first().inWords() + ": "
                                + RunFailure.describe(e));
            }
        }
    }

    private int numberOf(Result result) {
        return result.description().run().benchmark() - stage.position().benchmark();
    }

    private List<ResultSink> sinksOf(int number) {
        return stage.variants().get(number % stage.variants().size()).sinks();
    }
}
