package org.latencysuite.result;

/** What one round of a primitive is, and so what a reported time and bandwidth mean. */
public enum Pattern {
    /** There, then back. */
    PING_PONG("ping-pong", "half a round trip"),
    /** Both ways at once. */
    DUPLEX("duplex", "one exchange"),
    /** One completed operation on a passive target. */
    ONE_WAY("one-way", "one completed operation"),
    /** A window of messages, then a reply. */
    STREAM("stream", "a round divided by its window"),
    /** A window of messages both ways at once. */
    STREAM_DUPLEX("stream-duplex", "a round divided by its window"),
    /** An operation of any number of ranks. Its bandwidth is just the size over the time. */
    COLLECTIVE("collective", "from a common start to the end of the last rank"),
    /** No round: the total of a workload's lines, which comparisons go by. */
    WORKLOAD("weighted", "that of all the workload's messages");

    private final String label;
    private final String timeMeans;

    Pattern(String label, String timeMeans) {
        this.label = label;
        this.timeMeans = timeMeans;
    }

    /**
     * Returns the pattern with this name in result files.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Pattern of(String label) {
        for (Pattern pattern : values()) {
            if (pattern.label.equals(label)) {
                return pattern;
            }
        }
        throw new IllegalArgumentException("'" + label + "' is not a pattern");
    }

    /** Returns the name in result files. */
    public String label() {
        return label;
    }

    /** Returns in words what a reported time is. */
    public String timeMeans() {
        return timeMeans;
    }

    /** Returns whether both ranks send at once. */
    public boolean isDuplex() {
        return this == DUPLEX || this == STREAM_DUPLEX;
    }

    /** Returns the time to report for a round that took {@code roundNanos}. */
    public double microseconds(double roundNanos, int window) {
        return roundNanos / 1000 / (this == PING_PONG ? 2 : 1) / window;
    }

    /** Returns the bandwidth for messages of {@code bytes} and a reported time. Duplex counts both directions. */
    public double megabytesPerSecond(long bytes, double microseconds) {
        return (isDuplex() ? 2.0 : 1.0) * bytes / microseconds;
    }
}
