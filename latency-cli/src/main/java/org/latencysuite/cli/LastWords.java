package org.latencysuite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/**
 * Says what was being measured when a run is ended from outside, since a killed rank can't. The first rank sends each
 * activity on its standard error, after a mark; the launcher passes its ranks' standard error through this stream,
 * which takes those lines out. Under the user's own launcher, the first rank says it when it is told to end.
 */
final class LastWords extends OutputStream {
    /** ASCII's record separator. */
    private static final char MARK = 0x1e;

    static final LastWords STREAM = new LastWords();

    private static volatile boolean onRank;

    private final ByteArrayOutputStream marked = new ByteArrayOutputStream();
    private boolean inMark;
    private String activity = "";
    private boolean explained;
    private boolean ranksAtWork;

    private LastWords() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> say("Interrupted", "")));
    }

    /** Says that this is a rank of the command, and not another program with the command's jar on its class path. */
    static void onRank() {
        onRank = true;
        if (Rank.speaks()) {
            doing("starting");
        }
    }

    /** Notes, on a rank, that its work is done. */
    static void done() {
        doing("");
    }

    /** Notes, on the first rank, what it is doing. */
    static void doing(String activity) {
        if (!onRank) {
            return;
        }
        if (Rank.startedByUser()) {
            STREAM.expect(activity);
        } else {
            System.err.print(MARK + activity.replace('\n', ' ') + "\n");
        }
    }

    /** Sets what is under way, or with the empty string that there is nothing to explain. */
    synchronized void expect(String underWay) {
        activity = underWay;
        explained = false;
        ranksAtWork = false;
    }

    /**
     * Returns whether a launch failed, and explains that unless a rank has. Open MPI's prun exits with 0 when a rank
     * dies, so its status alone doesn't tell.
     */
    synchronized boolean launchFailed(int status) {
        if (status == 0 && !ranksAtWork) {
            return false;
        }
        say("A rank or its launcher was killed, or crashed,", status == 0 ? "" : " (status " + status + ")");
        return true;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        for (int at = offset; at < offset + length; at++) {
            if (!inMark && bytes[at] != MARK) {
                plain.write(bytes[at]);
            } else if (bytes[at] == '\n') {
                activity = marked.toString(UTF_8).substring(1);
                marked.reset();
                ranksAtWork = !activity.isEmpty();
                inMark = false;
            } else {
                marked.write(bytes[at]);
                inMark = true;
            }
        }
        String text = plain.toString(UTF_8);
        // When two ranks fail at once, the second message only repeats the first.
        if (!(explained && text.startsWith("latency: Failed"))) {
            System.err.write(plain.toByteArray(), 0, plain.size());
        }
        explained |= text.contains("latency: ");
    }

    private synchronized void say(String what, String detail) {
        if (!explained && !activity.isEmpty()) {
            explained = true;
            TerminalProgress.clear();
            System.err.println("latency: " + what + " while " + activity + detail + ".");
        }
    }
}
