package org.latencysuite.testing;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Arrangement;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.result.Description;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

/** Made-up results. */
public final class Results {
    private Results() {}

    /** Returns a ping-pong between two ranks, of which each host has so many, with a control of this cache line. */
    public static Result pair(int first, int second, int ranksPerHost, double cacheLine, Row... rows) {
        return result(
                "r1",
                "send_recv",
                Arrangement.ALL_PAIRS,
                cacheLine,
                List.of(place(first, ranksPerHost), place(second, ranksPerHost)),
                rows);
    }

    /** Returns a ping-pong between two hosts in a survey of a few partners. */
    public static Result partners(int first, int second, Row... rows) {
        return result(
                "r1", "send_recv", Arrangement.PARTNERS, Double.NaN, List.of(place(first, 1), place(second, 1)), rows);
    }

    /** Returns a variant that was interleaved with others in a launch. */
    public static Result variant(String launch, String primitive, double cacheLine, Row... rows) {
        return result(launch, primitive, Arrangement.INTERLEAVED, cacheLine, List.of(place(0, 2), place(1, 2)), rows);
    }

    public static Row row(long bytes, double... microseconds) {
        return Row.of(bytes, 5, Timing.of(microseconds), Pattern.PING_PONG, Row.Quality.CLEAN);
    }

    public static Row spoilt(long bytes, double... microseconds) {
        Row.Quality quality = new Row.Quality(Map.of(), List.of(), Optional.of(Flaw.LOST_CORE));
        return Row.of(bytes, 5, Timing.of(microseconds), Pattern.PING_PONG, quality);
    }

    private static Place place(int rank, int ranksPerHost) {
        return new Place(rank, "node" + rank / ranksPerHost, "0", new TreeMap<>(Map.of("mpi", "Some MPI")));
    }

    private static Result result(
            String process,
            String primitive,
            Arrangement arrangement,
            double cacheLine,
            List<Place> places,
            Row... rows) {
        SortedMap<String, String> settings = new TreeMap<>();
        Facts.ARRANGEMENT.put(settings, arrangement);
        SortedMap<String, String> conditions = new TreeMap<>();
        Facts.CACHE_LINE.put(conditions, cacheLine);
        Facts.COPY.put(conditions, 1.0);
        Facts.ARITHMETIC.put(conditions, 1.0);
        Pattern pattern = primitive.equals("stream") ? Pattern.STREAM : Pattern.PING_PONG;
        return new Result(
                new Description(
                        new Description.Run(process + "-1", process, 1, 1, 1, rows.length, Instant.EPOCH, "a\ntext"),
                        new Description.Subject(primitive, pattern, "byte", 1, "world", "ffm"),
                        places,
                        settings,
                        conditions,
                        Optional.of(Timing.of(0.1, 1 / 3.0)),
                        List.of("a note"),
                        List.of("a warning")),
                List.of(rows),
                Outcome.ENDED);
    }
}
