package org.latencysuite.launch;

/** What a rank tells its launcher. */
public sealed interface Report
        permits Report.Started,
                Report.Alive,
                Report.Activity,
                Report.Contact,
                Report.Result,
                Report.Data,
                Report.Done,
                Failure {
    /** The rank has begun its work. If neither {@link Done} nor a {@link Failure} follows, it has crashed. */
    record Started() implements Report {}

    /** The rank is still there: a {@link Heartbeat}. */
    record Alive() implements Report {}

    /**
     * What the ranks do next.
     *
     * @param text words such as "measuring send_recv of byte at 8 bytes"
     */
    record Activity(String text) implements Report {}

    /**
     * The rank waits for a separately started program.
     *
     * @param address the MPI port or the socket address that reaches it
     */
    record Contact(String address) implements Report {
        /** Returns the line that tells a person who has to start that program. */
        public String announcement() {
            return "latency: waiting for the partner at " + address;
        }
    }

    /**
     * A benchmark's new rows, or its outcome.
     *
     * @param text lines of the {@code jsonl} format, of any length
     */
    record Result(String text) implements Report {}

    /**
     * Something else for whoever ran the launch.
     *
     * @param text any text, of any length
     */
    record Data(String text) implements Report {}

    /**
     * The rank has done its work.
     *
     * @param exitStatus the program's verdict on what it found, usually 0
     */
    record Done(int exitStatus) implements Report {}
}
