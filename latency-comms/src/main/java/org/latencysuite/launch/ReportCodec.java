package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A report as bytes: a letter for its type, then its text. A rank and its launcher always run the same build. */
final class ReportCodec {
    /** The type of a message that holds a rank's own output, and no report. */
    static final byte OUTPUT = 'O';

    private ReportCodec() {}

    /** A pattern switch would cost every rank the time to link it. */
    static byte[] encode(Report report) {
        String text;
        if (report instanceof Report.Started) {
            text = "S";
        } else if (report instanceof Report.Alive) {
            text = "L";
        } else if (report instanceof Report.Activity activity) {
            text = "A" + activity.text();
        } else if (report instanceof Report.Contact contact) {
            text = "C" + contact.address();
        } else if (report instanceof Report.Result result) {
            text = "R" + result.text();
        } else if (report instanceof Report.Data data) {
            text = "T" + data.text();
        } else if (report instanceof Report.Done done) {
            text = "D" + done.exitStatus();
        } else {
            Failure failure = (Failure) report;
            text = "F" + failure.kind() + " " + failure.message();
        }
        return text.getBytes(UTF_8);
    }

    static Report decode(byte[] message) {
        String text = new String(message, 1, message.length - 1, UTF_8);
        return switch (message[0]) {
            case 'S' -> new Report.Started();
            case 'L' -> new Report.Alive();
            case 'A' -> new Report.Activity(text);
            case 'C' -> new Report.Contact(text);
            case 'R' -> new Report.Result(text);
            case 'T' -> new Report.Data(text);
            case 'D' -> new Report.Done(Integer.parseInt(text));
            case 'F' -> {
                String[] kindAndMessage = text.split(" ", 2);
                yield new Failure(Failure.Kind.valueOf(kindAndMessage[0]), kindAndMessage[1]);
            }
            default -> throw new IllegalStateException("No report has the type " + message[0] + ".");
        };
    }
}
