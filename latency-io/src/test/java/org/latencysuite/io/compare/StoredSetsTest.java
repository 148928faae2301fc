package org.latencysuite.io.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.latencysuite.io.report.Report;

/** Sets of launches that were made one after the other, on a machine that moved meanwhile. */
class StoredSetsTest {
    private static final ModelledMachine.Effect NONE = ModelledMachine.Effect.NONE;
    private static final String NAME = "<b>|*x*\n@all & _";

    private final ModelledMachine machine = new ModelledMachine(1, 0);

    private static Comparison compare(Side... sides) {
        return Comparison.of(List.of(sides), Criteria.USUAL);
    }

    @Test
    void aChangeOfStateIsNoVerdictAndIsNamed() {
        Side before = machine.set("before", 10, NONE, "");
        machine.changeState();
        Side after = machine.set("after", 10, NONE, "");
        assertThat(compare(before, after).verdict()).isEqualTo(Verdict.CANNOT_TELL);
        assertThat(compare(before, after).problems())
                .singleElement()
                .asString()
                .contains("a cache line took 0.27 us instead of 0.07");
        assertThat(Comparison.of(List.of(before, after), new Criteria(5, false)).verdict())
                .isEqualTo(Verdict.SLOWER);
    }

    @Test
    void driftRaisesFewAlarmsAndNoRegressionIsCalledFaster() {
        ModelledMachine restless = new ModelledMachine(2, 0.05);
        List<Side> equal = IntStream.range(0, 20)
                .mapToObj(i -> restless.set("set" + i, 10, NONE, ""))
                .toList();
        Side slower = restless.set("slower", 10, (_, _) -> 1.6, "");
        assertThat(equal.stream()
                        .flatMap(a -> equal.stream().map(b -> compare(a, b).verdict())))
                .filteredOn(verdict -> verdict == Verdict.SLOWER || verdict == Verdict.FASTER)
                .hasSizeLessThanOrEqualTo(20);
        assertThat(equal.stream().map(a -> compare(a, slower).verdict()))
                .contains(Verdict.SLOWER)
                .isSubsetOf(Verdict.SLOWER, Verdict.CANNOT_TELL);
    }

    @Test
    void eachVerdictFollowsFromItsLineAndTheTimesHaveTheRatio() {
        for (int trial = 0; trial < 100; trial++) {
            double effect = 0.85 + 0.003 * trial;
            for (Comparison.Table table : compare(
                            machine.set("a", 8, NONE, ""), machine.set("b", 8, (_, _) -> effect, ""))
                    .tables()) {
                assertThat(table.lines()).allSatisfy(line -> {
                    assertThat(line.b() / line.a()).isCloseTo(line.ratio(), within(1e-9));
                    assertThat(line.verdict() == Verdict.SLOWER).isEqualTo(line.ratio() > 1.05 && line.low() > 1);
                    assertThat(line.verdict() == Verdict.SLOWER || line.verdict() == Verdict.CANNOT_TELL)
                            .isEqualTo(line.high() >= 1.05);
                });
            }
        }
    }

    @Test
    void aSecondConfigurationIsNamedByWhatDiffers() {
        Side plain = machine.set("a", 8, NONE, "");
        Side two = new Side(
                "b",
                Stream.of(machine.set("b", 8, NONE, ""), machine.set("b", 8, (_, _) -> 2, "UCX_TLS=tcp"))
                        .flatMap(side -> side.curves().stream())
                        .toList());
        assertThat(compare(plain, two).tables())
                .extracting(Comparison.Table::candidate)
                .containsExactly("b", "b with variables UCX_TLS=tcp");
        assertThat(compare(plain, two).tables().getLast().differences())
                .containsExactly("variables: a has none; b with variables UCX_TLS=tcp has UCX_TLS=tcp");
        assertThat(compare(two, plain).notes())
                .anyMatch(note -> note.contains("with variables UCX_TLS=tcp, which is left out"));
        assertThat(compare(two, plain).problems()).noneMatch(problem -> problem.contains("match"));
    }

    @Test
    void aHistoryMarksTheNightOfAChangeAndItsConditionAndHoldsTonightAgainstItsLike() {
        List<Side> nights = new ArrayList<>();
        for (int night = 1; night <= 9; night++) {
            nights.add(
                    machine.set("night" + night, 30, night < 5 ? NONE : (_, _) -> 1.5, night < 5 ? "" : "UCX_TLS=tcp"));
            if (night == 2 || night == 3) {
                machine.changeState();
            }
        }
        Criteria wide = new Criteria(20, true);
        assertThat(History.of(nights.subList(0, 5), wide).tonight().verdict()).isEqualTo(Verdict.SLOWER);
        History history = History.of(nights, wide);
        assertThat(history.tonight().verdict()).isEqualTo(Verdict.SAME);
        assertThat(history.tonight().tables().getFirst().launchesOfA()).isEqualTo(4 * 30);
        assertThat(history.trends())
                .singleElement()
                .satisfies(trend -> assertThat(trend.changes()).singleElement().satisfies(change -> {
                    assertThat(change.night()).isEqualTo("night5");
                    assertThat(change.conditions())
                            .containsExactly("variables: night4 has none; night5 has UCX_TLS=tcp");
                }));
        assertThat(Report.ofHistory(nights, wide).html()).contains("\"night\":\"night5\",\"verdict\":\"SLOWER\"");
    }

    @Test
    void everyFormatHasTheVerdictAndKeepsANameAsText() throws Exception {
        Comparison comparison = compare(
                machine.set("a", 8, NONE, ""),
                new Side(NAME, machine.set("b", 8, (_, _) -> 2, "").curves()));
        assertThat(ComparisonFormat.TEXT.write(comparison).lines()).allMatch(line -> line.matches("|#.*|\\d.*slower"));
        assertThat(ComparisonFormat.MARKDOWN.write(comparison))
                .startsWith("## Verdict: slower\n")
                .contains("| \\<b\\>\\|\\*x\\* \\@all \\& \\_ (µs) |");
        JsonObject json =
                JsonParser.parseString(ComparisonFormat.JSON.write(comparison)).getAsJsonObject();
        assertThat(json.get("verdict").getAsString()).isEqualTo("slower");
        assertThat(json.getAsJsonArray("tables")
                        .get(0)
                        .getAsJsonObject()
                        .get("candidate")
                        .getAsString())
                .isEqualTo(NAME);
        org.w3c.dom.Document xml = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(
                        ComparisonFormat.JUNIT.write(comparison).getBytes(UTF_8)));
        assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(4);
        assertThat(xml.getDocumentElement().getAttribute("failures")).isEqualTo("4");
        assertThat(xml.getDocumentElement().getTextContent()).contains(NAME.replace('\n', ' '));
    }

    @Test
    void aReportNamesSettingsOfOneVariableByTheirValues() {
        Side file = new Side(
                "all",
                Stream.of("UCX_X=1", "UCX_X=2", "UCX_X=3")
                        .flatMap(variable -> machine.set("all", 2, NONE, variable).curves().stream())
                        .toList());
        assertThat(Report.of(List.of(file), Criteria.USUAL).html().replace("\\u003d", "="))
                .contains("\"sides\":[\"UCX_X=1\",\"UCX_X=2\",\"UCX_X=3\"]");
    }
}
