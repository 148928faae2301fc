package org.latencysuite.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.latencysuite.result.Control;
import org.latencysuite.result.Disturbance;
import org.latencysuite.result.Fabric;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Flaw;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Overlap;
import org.latencysuite.result.Pattern;
import org.latencysuite.result.Piece;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.result.Tail;
import org.latencysuite.result.Timing;
import org.latencysuite.testing.Results;

class CodecTest {
    private static final Control STATE = new Control(Double.NaN, 1, 2);

    private static final List<Finding> FINDINGS = List.of(
            new Piece(1, 4040, Double.NaN, 0.7, 8000),
            new Ranking(
                    Pattern.PING_PONG,
                    List.of(new Ranking.Standings(8, List.of(new Ranking.Entry("a", 1, 1, Double.NaN, 2))))),
            new Fabric.Suspect("node", 1, 2, 3, 4.5),
            new Fabric.Coverage(3, 2, 1),
            new Fabric.Unconfirmed(2),
            new Finding.StateChange(STATE, STATE, 1, 2, 3),
            new Finding.NotRanked("a", Finding.NotRanked.Reason.SPOILT),
            new Finding.NotRefined(null),
            new Finding.RefinedInOtherState(),
            new Finding.NotRefined(Flaw.LOST_CORE),
            new Finding.Text("a \"sentence\"\nin two lines"));

    @Test
    void aResultWithEveryKindOfFindingComesBackUnchanged() {
        assertThat(FINDINGS.stream().<Class<?>>map(Object::getClass).distinct())
                .containsExactlyInAnyOrder(Finding.class.getPermittedSubclasses());
        Timing time = Timing.of(Math.PI, 1e-7);
        Row row = new Row(
                100,
                5,
                time,
                Double.NaN,
                new TreeMap<>(Map.of(
                        "overlap", Overlap.of(9, time, time, time).asSecondary(),
                        "tail", new Tail(1, 2, 3, 4, Double.NaN, 6).asSecondary())),
                new Row.Quality(
                        Map.of(Flaw.OTHER_STATE, 2), List.of(Disturbance.COLLECTION), Optional.of(Flaw.LOST_CORE)));
        Result result = new Result(
                Results.pair(3, 4, 1, 0.07, row).description(),
                List.of(row),
                new Outcome(Outcome.Status.FAILED, "why", FINDINGS));
        assertThat(ResultReader.results(ResultWriter.lines(result))).containsExactly(result);
    }

    @Test
    void aFindingOfALaterReleaseKeepsItsWords() {
        String begin = ResultWriter.begin(Results.pair(0, 1, 1, 0.07).description());
        String end = """
                {"type":"end","status":"ended","reason":"","findings":[{"kind":"new","words":["It is so."]}]}""";
        assertThat(ResultReader.results(begin + "\n" + end).getFirst().outcome().findingsInWords())
                .containsExactly("It is so.");
    }

    @Test
    void aFieldOfTheWrongTypeIsNamed() {
        String lines = ResultWriter.lines(Results.pair(0, 1, 1, 0.07, Results.row(8, 1)))
                .replace("\"bytes\":8", "\"bytes\":null");
        assertThatThrownBy(() -> ResultReader.results(lines)).hasMessage("the field 'bytes' should hold a number");
    }
}
