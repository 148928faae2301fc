package org.latencysuite.io;

import org.latencysuite.internal.codec.ResultWriter;
import org.latencysuite.result.Description;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Row;

/** One JSON object a line: {@code begin}, {@code row}s and {@code end}. */
record JsonlFormat() implements Format {
    @Override
    public String name() {
        return "jsonl";
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.replace(" ", "").startsWith("{\"format\":\"latency\",");
    }

    @Override
    public Format opened() {
        return new JsonlSurveyFormat(this);
    }

    @Override
    public Encoder encoder(Description description, boolean follows) {
        return new Encoder() {
            @Override
            public String begin() {
                return ResultWriter.begin(description) + "\n";
            }

            @Override
            public String row(Row row) {
                return ResultWriter.row(row) + "\n";
            }

            @Override
            public String end(Outcome outcome) {
                return ResultWriter.end(outcome) + "\n";
            }
        };
    }
}
