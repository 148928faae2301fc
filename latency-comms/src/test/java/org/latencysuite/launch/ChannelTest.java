package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports from a {@link ReportWriter} to a {@link ReportFilter}, through what launchers do to output. */
class ChannelTest {
    private static final Report LONG = new Report.Result("é€😀\n\u0018\u0019 row\r\n".repeat(200));
    private static final Report SHORT = new Report.Activity("measuring");

    private final ByteArrayOutputStream passedOn = new ByteArrayOutputStream();
    private final List<Report> received = new ArrayList<>();
    private final ReportFilter filter = new ReportFilter(passedOn, received::add);

    /** Returns a rank's output, a byte to a character. */
    private static String sent(long sender, Report... reports) throws IOException {
        ByteArrayOutputStream wire = new ByteArrayOutputStream();
        ReportWriter writer = new ReportWriter(wire, sender);
        for (Report report : reports) {
            writer.send(report);
        }
        return wire.toString(ISO_8859_1);
    }

    private void arrives(String... chunks) throws IOException {
        for (String chunk : chunks) {
            filter.write(chunk.getBytes(ISO_8859_1));
        }
    }

    @Test
    void everyKindOfReportArrivesAsItWasSentAndLeavesNoTrace() throws IOException {
        Report[] reports = {
            new Report.Started(),
            SHORT,
            new Report.Contact("tag#0$port#1 2$"),
            new Report.Result(""),
            new Report.Result("x".repeat(Frame.MAX_PAYLOAD - 1)),
            LONG,
            new Failure(Failure.Kind.STALL, "two words\nand a line"),
            new Report.Done(3)
        };
        arrives("before\n\n", sent(1, reports), "\nafter\n");
        assertThat(received).containsExactly(reports);
        assertThat(passedOn.toString(UTF_8)).isEqualTo("before\n\n\nafter\n");
        assertThat(filter.lostReports()).isFalse();
    }

    @Test
    void anUnfinishedLineIsPassedOnAtOnceAndNotBrokenByAReport() throws IOException {
        arrives("8 0.2");
        assertThat(passedOn.toString(UTF_8)).isEqualTo("8 0.2");
        arrives(sent(1, SHORT), "5\n");
        assertThat(passedOn.toString(UTF_8)).isEqualTo("8 0.25\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1,0]<stdout>:",
                "[prterun-node-17@1,0]<stdout>: ",
                "Sat Jan  2 15:33:59 2027[1,0]<stdout>:",
                "[12] "
            })
    void tagsLeaveWithTheirFramesAndStayOnOtherLines(String tag) throws IOException {
        String tagged = ("row\n" + sent(1, LONG) + "\n").replaceAll("(?md)^", tag);
        arrives(tagged.split("", -1));
        assertThat(received).containsExactly(LONG);
        assertThat(passedOn.toString(UTF_8)).isEqualTo(tag + "row\n" + tag + "\n");
    }

    @Test
    void aFrameMayBeCutAnywhereByATaggedLine() throws IOException {
        String frame = sent(1, SHORT);
        for (int cut = 1; cut < frame.length(); cut++) {
            String next = sent(cut, SHORT);
            arrives("[1,0]<stdout>:" + next.substring(0, cut), "[1,1]<stdout>:row\n");
            arrives("[1,0]<stdout>:" + next.substring(cut));
        }
        assertThat(received).hasSize(frame.length() - 1).containsOnly(SHORT);
        assertThat(passedOn.toString(UTF_8)).isEqualTo("[1,1]<stdout>:row\n".repeat(frame.length() - 1));
    }

    @Test
    void longReportsOfManyRanksSurviveBeingMixedInChunks() throws IOException {
        Random random = new Random(1);
        List<StringBuilder> ranks = new ArrayList<>();
        for (int rank = 0; rank < 4; rank++) {
            ranks.add(new StringBuilder(sent(rank, LONG, new Report.Result("rank " + rank), LONG)));
        }
        while (!ranks.isEmpty()) {
            StringBuilder rank = ranks.get(random.nextInt(ranks.size()));
            int length = Math.min(rank.length(), 300 + random.nextInt(300));
            arrives(rank.substring(0, length));
            rank.delete(0, length);
            ranks.removeIf(StringBuilder::isEmpty);
        }
        assertThat(received)
                .hasSize(12)
                .doesNotContainNull()
                .filteredOn(LONG::equals)
                .hasSize(8);
        assertThat(passedOn.size()).isZero();
        assertThat(filter.lostReports()).isFalse();
    }

    @Test
    void aFrameMayBeCutTwiceByOtherRanksFrames() throws IOException {
        String frame = sent(1, SHORT);
        Report done = new Report.Done(0);
        arrives(frame.substring(0, 9), sent(2, done), frame.substring(9, 20), sent(3, done), frame.substring(20));
        assertThat(received).containsExactly(done, done, SHORT);
    }

    @Test
    void aRankThatIsKilledInMidReportCostsOnlyThatReport() throws IOException {
        arrives(sent(1, SHORT, LONG).substring(0, 1000), "row\n", sent(2, LONG));
        filter.finish();
        assertThat(received).containsExactly(SHORT, LONG);
        assertThat(passedOn.toString(UTF_8)).isEqualTo("row\n");
        assertThat(filter.lostReports()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDamagedReportIsDroppedWholeAndNoticed(boolean wholeFrameIsMissing) throws IOException {
        StringBuilder wire = new StringBuilder(sent(1, LONG, SHORT));
        int second = wire.indexOf("\n") + 1;
        if (wholeFrameIsMissing) {
            wire.delete(second, wire.indexOf("\n", second) + 1);
        } else {
            wire.delete(second + 50, second + 52);
        }
        arrives(wire.toString());
        assertThat(received).containsExactly(SHORT);
        assertThat(filter.lostReports()).isTrue();
    }

    @Test
    void binaryOutputArrivesUnchanged() throws IOException {
        byte[] binary = new byte[2000];
        new Random(1).nextBytes(binary);
        ReportWriter writer = new ReportWriter(filter, 1);
        writer.write(binary);
        writer.send(SHORT);
        assertThat(passedOn.toByteArray()).isEqualTo(binary);
        assertThat(received).containsExactly(SHORT);
    }
}
