package org.latencysuite.io;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Secondary;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;
import org.latencysuite.spi.ResultSink;

/** Made-up results. */
public final class Samples {
    /** Text that tries to be more than text, in every format. */
    public static final String HOSTILE = "=1+1,\"x\"\n8 9 9 9 9 9 9 9 9\r</script><img src=x> `date` it's \u00e9";

    private Samples() {}

    /** Two sizes. The times of 1100 bytes are 1, 2, ... 9 and 15 microseconds. */
    public static Result result(String run, String text, boolean features) {
        Timing time = Timing.of(4, 1, 15, 2, 3, 9, 5, 6, 8, 7);
        Timing longer = Timing.of(2000);
        SortedMap<String, Secondary> secondaries = new TreeMap<>();
        if (features) {
            secondaries.put(
                    "overlap",
                    Overlap.of(77, time, Timing.of(5), Timing.of(8, 8)).asSecondary());
            secondaries.put("tail", new Tail(500, 5, 6, 7, Double.NaN, 9).asSecondary());
        }
        return new Result(
                new Description(
                        new Description.Run(run, run.split("-", 2)[0], 1, 1, 1, 2, Instant.EPOCH, text),
                        new Description.Subject("send_recv", Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                        List.of(
                                new Place(
                                        0,
                                        "alpha",
                                        "0",
                                        new TreeMap<>(
                                                Map.of("mpi", "Some MPI 1", "variables", "UCX_TLS=rc,sm", "os", "A"))),
                                new Place(
                                        1,
                                        "beta",
                                        "1",
                                        new TreeMap<>(
                                                Map.of("mpi", "Some MPI 1", "variables", "UCX_TLS=rc,sm", "os", "B")))),
                        new TreeMap<>(Map.of(
                                "segments",
                                "2",
                                "overlap",
                                "" + features,
                                "tail",
                                "" + features,
                                "hints",
                                "{a=1, b=2}")),
                        new TreeMap<>(Map.of(
                                "clock_cost_ns",
                                "20",
                                "transport",
                                "tcp",
                                "control_copy_us",
                                "0.7",
                                "control_arithmetic_us",
                                "1.1")),
                        Optional.of(Timing.of(0.125)),
                        List.of("A note."),
                        List.of("A warning.")),
                List.of(
                        new Row(
                                1100,
                                7,
                                time,
                                200,
                                secondaries,
                                new Row.Quality(
                                        Map.of(Flaw.UNSETTLED, 20), List.of(Disturbance.COLLECTION), Optional.empty())),
                        new Row(2, 1, longer, 0.001, secondaries, Row.Quality.CLEAN)),
                Outcome.ENDED);
    }

    /** Returns a result with another's description and one spoilt row, that of 2 bytes. */
    public static Result withSpoiltRow(Result clean) {
        Row row = clean.row(2);
        Row.Quality quality = new Row.Quality(Map.of(Flaw.LOST_CORE, 3), List.of(), Optional.of(Flaw.LOST_CORE));
        return new Result(
                clean.description(),
                List.of(
                        clean.row(1100),
                        new Row(2, 1, row.time(), row.megabytesPerSecond(), row.secondaries(), quality)),
                clean.outcome());
    }

    /** Writes a whole result to a sink. */
    public static void write(ResultSink sink, Result result) throws IOException {
        try (ResultSink.Output output = sink.open(null)) {
            output.begin(result.description());
            for (Row row : result.rows()) {
                output.row(row);
            }
            output.end(result.outcome());
        }
    }

    public static String text(Format format, Result result, Outcome outcome) {
        Format.Encoder encoder = format.encoder(result.description(), false);
        return encoder.begin()
                + result.rows().stream().map(encoder::row).collect(Collectors.joining())
                + encoder.end(outcome);
    }

    public static String text(String format) {
        return text(Formats.named(format), result("r1-1", "", false), Outcome.ENDED);
    }
}
