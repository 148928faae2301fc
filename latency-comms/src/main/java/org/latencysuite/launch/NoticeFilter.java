package org.latencysuite.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Passes a job's standard error on, but for Open MPI's notices that add nothing: that a rank has failed, which would
 * bury the rank's own explanation, and an "error" that isn't one. They are kept for a failure that no rank explains.
 */
final class NoticeFilter extends OutputStream {
    private static final String RULE = "-".repeat(50);

    /** From the first line of each banner that only says that a rank has ended. */
    private static final List<String> ECHOES = List.of(
            "terminated normally, but",
            "detected that one or more processes exited with non-zero status",
            "has exited due to process rank");

    /** Open MPI 5 says this for each window on a host that has no device for UCX, and takes another component. */
    private static final String UCX_DECLINES = "OSC UCX component priority set inside component query failed";

    private enum State {
        PASSING,
        AFTER_RULE,
        IN_ECHO,
        AFTER_UCX
    }

    private final OutputStream rest;
    private final StringBuilder line = new StringBuilder();
    private final StringBuilder withheld = new StringBuilder();
    private State state = State.PASSING;
    private String rule = "";

    NoticeFilter(OutputStream rest) {
        this.rest = rest;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        StringBuilder ready = new StringBuilder();
        for (int i = offset; i < offset + length; i++) {
            line.append((char) (bytes[i] & 0xff));
            if (bytes[i] == '\n') {
                ready.append(take(line.toString()));
                line.setLength(0);
            }
        }
        // A line of progress has no end to wait for.
        if (state == State.PASSING && !line.isEmpty() && line.charAt(0) != '-' && line.charAt(0) != '[') {
            ready.append(line);
            line.setLength(0);
        }
        passOn(ready);
    }

    /** Passes on what is left when the job's output has ended, and if asked, the notices too. */
    void finish(boolean withNotices) throws IOException {
        passOn(rule + line + (withNotices ? withheld : ""));
        rule = "";
        line.setLength(0);
        withheld.setLength(0);
    }

    /** Returns what to pass on for one more line. */
    private String take(String text) {
        State before = state;
        String pending = rule;
        state = State.PASSING;
        rule = "";
        if (before == State.IN_ECHO) {
            state = text.startsWith(RULE) ? State.PASSING : State.IN_ECHO;
        } else if (before == State.AFTER_RULE && ECHOES.stream().anyMatch(text::contains)) {
            state = State.IN_ECHO;
            withheld.append(pending);
            pending = "";
        } else if (text.contains(UCX_DECLINES) || (before == State.AFTER_UCX && text.isBlank())) {
            state = State.AFTER_UCX;
        } else if (text.stripTrailing().endsWith(RULE)) {
            state = State.AFTER_RULE;
            rule = text;
            return pending;
        } else {
            return pending + text;
        }
        withheld.append(text);
        return pending;
    }

    private void passOn(CharSequence text) throws IOException {
        if (!text.isEmpty()) {
            rest.write(text.toString().getBytes(ISO_8859_1));
            rest.flush();
        }
    }
}
