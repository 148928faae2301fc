package org.latencysuite.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.latencysuite.internal.codec.ResultReader;
import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Place;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Timing;

class ReportedResultsTest {
    private static final int PAIRS = 200;

    private static Result pair(int number, Outcome outcome, long... sizes) {
        // Long enough for the parts to be parsed before they are all there.
        Place place = new Place(number, "node", "0", new TreeMap<>(Map.of("variables", "x".repeat(10_000))));
        return new Result(
                new Description(
                        new Description.Run("r1-1", "r1", 1, number, PAIRS, 2, Instant.EPOCH, ""),
                        new Description.Subject("send_recv", Pattern.PING_PONG, "byte", 1, "world", "ffm"),
                        List.of(place, place),
                        new TreeMap<>(Map.of("arrangement", "all_pairs")),
                        new TreeMap<>(),
                        Optional.empty(),
                        List.of(),
                        List.of()),
                LongStream.of(sizes)
                        .mapToObj(
                                bytes -> Row.of(bytes, 1, Timing.of(number, 0.5), Pattern.PING_PONG, Row.Quality.CLEAN))
                        .toList(),
                outcome);
    }

    @Test
    void thePartsOfManyPairsComeTogetherInTheirOrder() {
        ReportedResults reported = new ReportedResults();
        for (long bytes : new long[] {8, 64}) {
            for (int number = 1; number <= PAIRS; number++) {
                reported.add(ResultWriter.lines(pair(number, ResultReader.UNFINISHED, bytes)));
            }
        }
        for (int number = 1; number < PAIRS; number++) {
            reported.add(ResultWriter.lines(pair(number, Outcome.ENDED)));
        }
        assertThat(reported.all())
                .isEqualTo(IntStream.rangeClosed(1, PAIRS)
                        .mapToObj(
                                number -> pair(number, number < PAIRS ? Outcome.ENDED : ResultReader.UNFINISHED, 8, 64))
                        .toList());
    }
}
