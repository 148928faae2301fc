package org.latencysuite.io;

import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.codec.PairHead;
import org.latencysuite.internal.codec.SurveyWriter;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;

/** The {@code jsonl} format of one open sink, in which a pair of a large survey takes a single short line. */
final class JsonlSurveyFormat implements Format {
    private final Format plain;
    private final SurveyWriter writer = new SurveyWriter();

    JsonlSurveyFormat(Format plain) {
        this.plain = plain;
    }

    @Override
    public String name() {
        return plain.name();
    }

    @Override
    public boolean recognises(String firstLine) {
        return plain.recognises(firstLine);
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        if (!PairHead.suits(description)) {
            return plain.encoder(description, follows);
        }
        List<Row> rows = new ArrayList<>();
        return new Encoder() {
            @Override
            public String begin() {
                return "";
            }

            @Override
            public String row(Row row) {
                rows.add(row);
                return "";
            }

            @Override
            public String heldBack() {
                return writer.unfinished(description, rows);
            }

            @Override
            public String end(Outcome outcome) {
                return writer.lines(new Result(description, rows, outcome));
            }
        };
    }
}
