package org.latencysuite.cli;

import java.time.Duration;
import java.util.List;
import org.latencysuite.io.compare.Comparison;
import org.latencysuite.io.compare.Verdict;
import org.latencysuite.io.compare.Versus;

/** Says on standard error how a comparison stands: after every block on a terminal, and now and then in a log. */
final class VersusProgress implements Versus.Listener {
    private static final Duration BETWEEN_LOG_LINES = Duration.ofSeconds(15);

    private final Duration limit;
    private Duration nextLogLine = Duration.ZERO;

    VersusProgress(Duration limit) {
        this.limit = limit;
    }

    @Override
    public void blockEnded(int block, Duration elapsed, Comparison soFar) {
        List<Comparison.Line> lines = soFar.tables().stream()
                .filter(Comparison.Table::commonest)
                .flatMap(table -> table.lines().stream())
                .toList();
        String text = "Block " + block + ", " + elapsed.toSeconds() + " s of at most " + limit.toSeconds() + ": "
                + (lines.isEmpty()
                        ? "nothing to compare yet"
                        : lines.stream()
                                        .filter(line -> line.verdict() != Verdict.CANNOT_TELL)
                                        .count() + " of " + lines.size() + " sizes have a verdict");
        if (TerminalProgress.isShown()) {
            System.err.print("\033[K" + text + "\r");
        } else if (elapsed.compareTo(nextLogLine) >= 0) {
            System.err.println(text);
            nextLogLine = elapsed.plus(BETWEEN_LOG_LINES);
        }
    }

    @Override
    public void sideFailed(String side, String cause) {
        Failures.print("The side " + side + " failed, and the others go on: " + cause);
    }
}
