package org.latencysuite.result;

import java.util.List;
import java.util.Locale;

/**
 * A stretch of the curve without a jump, and the line that fits it: time is start-up plus bytes over bandwidth.
 *
 * @param fromBytes its smallest size
 * @param toBytes its largest size
 * @param jump its first time divided by the last of the piece before it, or NaN for the first piece
 * @param startUpMicroseconds the line's time at zero bytes
 * @param megabytesPerSecond the inverse of its slope, counted as a row's bandwidth is; NaN if time doesn't grow here
 */
public record Piece(long fromBytes, long toBytes, double jump, double startUpMicroseconds, double megabytesPerSecond)
        implements Finding {
    @Override
    public List<String> inWords() {
        return List.of(String.format(
                Locale.ROOT,
                "%d to %d bytes: %sstart-up %.3f us, %s.",
                fromBytes,
                toBytes,
                Double.isNaN(jump) ? "" : String.format(Locale.ROOT, "the time jumps by a factor of %.2f; ", jump),
                startUpMicroseconds,
                Double.isNaN(megabytesPerSecond)
                        ? "no slope"
                        : String.format(Locale.ROOT, "then %.0f MB/s", megabytesPerSecond)));
    }
}
