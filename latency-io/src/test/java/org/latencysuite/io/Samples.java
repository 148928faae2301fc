package org.latencysuite.io;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.latencysuite.result.Description;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;

/** Made-up results. */
public final class Samples {
    /** Text that tries to be more than text, in every format. */
    public static final String HOSTILE = "=1+1,\"x\"\n8 9 9 9 9 9 9 9 9\r</script><img src=x> `date` it's \u00e9";

    private Samples() {}

    /** Two sizes. The times of 1100 bytes are 1, 2, ... 9 and 15 microseconds. */
    public static Result result(String run, String text, boolean features) {
        Timing time = Timing.of(4, 1, 15, 2, 3, 9, 5, 6, 8, 7);
        Timing longer = Timing.of(2000);
        Optional<Overlap> overlap =
                features ? Optional.of(Overlap.of(77, time, Timing.of(5), Timing.of(8, 8))) : Optional.empty();
        Optional<Tail> tail = features ? Optional.of(new Tail(500, 5, 6, 7, Double.NaN, 9)) : Optional.empty();
        return new Result(
                new Description(
                        new Description.Run(run, 1, 1, 1, 2, Instant.EPOCH, text),
                        new Description.Subject("send_recv", Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                        new Place(
                                0,
                                "alpha",
                                "0",
                                new TreeMap<>(Map.of("mpi", "Some MPI 1", "variables", "UCX_TLS=rc,sm", "os", "A"))),
                        new Place(
                                1,
                                "beta",
                                "1",
                                new TreeMap<>(Map.of("mpi", "Some MPI 1", "variables", "UCX_TLS=rc,sm", "os", "B"))),
                        new TreeMap<>(Map.of(
                                "segments",
                                "2",
                                "overlap",
                                "" + features,
                                "tail",
                                "" + features,
                                "hints",
                                "{a=1, b=2}")),
                        new TreeMap<>(Map.of("clock_cost_ns", "20", "transport", "tcp")),
                        Optional.of(Timing.of(0.125)),
                        List.of("A note."),
                        List.of("A warning.")),
                List.of(
                        new Row(1100, 7, time, 200, overlap, tail, 20, List.of(Disturbance.COLLECTION)),
                        new Row(2, 1, longer, 0.001, overlap, tail, 0, List.of())));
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
