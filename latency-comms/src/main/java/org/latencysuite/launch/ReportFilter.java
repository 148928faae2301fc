package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the ranks' reports out of a job's standard output, and passes the rest on at once. */
final class ReportFilter extends OutputStream {
    private final OutputStream rest;
    private final Consumer<Report> reports;
    private final FrameAssembler assembler = new FrameAssembler();

    /** What the current write passes on. */
    private final ByteArrayOutputStream ready = new ByteArrayOutputStream();

    /** The text since the last newline or byte of a frame, a byte to a character. It may be the tag of a frame. */
    private final StringBuilder held = new StringBuilder();

    /** Whether some of that text has been passed on already. */
    private boolean inText;

    /** How many frames have ended whose newline has yet to come. */
    private int newlinesToDrop;

    private volatile boolean passingOn;

    /**
     * What launchers put before each line or chunk on request: Open MPI for {@code --tag-output} and
     * {@code --timestamp-output}, Hydra for {@code -prepend-rank}. An unknown tag stays in the output, and does no harm
     * to the frame. It is a class of its own so that a launch without tags doesn't compile the pattern.
     */
    private static final class Tags {
        static final Pattern AT_END = Pattern.compile(
                "(?:(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) \\w{3} [ \\d]\\d [\\d:]{8} \\d{4})?(?:\\[[^\\[\\]]{1,300}]){0,3}"
                        + "<stdout>: ?|^\\[\\d+] )$");
    }

    ReportFilter(OutputStream rest, Consumer<Report> reports) {
        this.rest = rest;
        this.reports = reports;
    }

    /** Returns whether a report was damaged. One that its rank never finished sending doesn't count. */
    boolean lostReports() {
        return assembler.lostAny();
    }

    /** Returns whether reports have to wait for whoever reads the output, such as a pager. */
    boolean isPassingOn() {
        return passingOn;
    }

    /** Passes on what was held back, when the job's output has ended. */
    void finish() throws IOException {
        release();
        passOn();
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            byte b = bytes[i];
            if (b == Frame.START || (assembler.isInFrame() && Frame.isReserved(b))) {
                takeFrameByte(b);
            } else if (b == '\n') {
                endLine();
            } else {
                held.append((char) (b & 0xff));
            }
        }
        if (!held.isEmpty() && !mayBecomeTag()) {
            release();
        }
        passOn();
    }

    private void takeFrameByte(byte b) {
        if (!held.isEmpty()) {
            Matcher tag = Tags.AT_END.matcher(held);
            if (tag.find()) {
                held.setLength(tag.start());
            }
            release();
        }
        inText = false;
        if (b == Frame.END) {
            newlinesToDrop++;
        }
        for (byte[] message : assembler.add(b)) {
            deliver(message);
        }
    }

    private void deliver(byte[] message) {
        if (message[0] == ReportCodec.OUTPUT) {
            ready.write(message, 1, message.length - 1);
        } else {
            reports.accept(ReportCodec.decode(message));
        }
    }

    private void endLine() {
        if (newlinesToDrop > 0
                && !inText
                && (held.isEmpty() || Tags.AT_END.matcher(held).matches())) {
            newlinesToDrop--;
            held.setLength(0);
        } else {
            held.append('\n');
            release();
        }
        inText = false;
    }

    private boolean mayBecomeTag() {
        Matcher tag = Tags.AT_END.matcher(held);
        return tag.matches() || tag.hitEnd();
    }

    private void release() {
        inText |= !held.isEmpty();
        ready.writeBytes(held.toString().getBytes(ISO_8859_1));
        held.setLength(0);
    }

    private void passOn() throws IOException {
        if (ready.size() > 0) {
            byte[] bytes = ready.toByteArray();
            ready.reset();
            passingOn = true;
            rest.write(bytes);
            rest.flush();
            passingOn = false;
        }
    }
}
