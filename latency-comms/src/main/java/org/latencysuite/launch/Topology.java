package org.latencysuite.launch;

import java.util.Optional;

/** Which processes a launch starts, and in how many jobs. */
public sealed interface Topology {
    /**
     * The ranks of one job.
     *
     * @param ranks how many
     */
    record World(int ranks) implements Topology {}

    /** One rank, with a core kept free for the process that it spawns. */
    record Spawning() implements Topology {}

    /**
     * Two jobs of one rank. The second starts when the first has sent its {@link Report.Contact}.
     *
     * @param second the second job's program
     * @param contactOption what precedes the contact in that program's last argument, such as {@code --partner=}
     */
    record TwoPrograms(JavaCommand second, String contactOption) implements Topology {}

    /** The first of two programs, where someone else starts the second. */
    record FirstProgram() implements Topology {}

    /**
     * The second of two programs, where someone else has started the first.
     *
     * @param server what the first one's {@link LaunchMonitor#waitingForPartner} was given
     */
    record SecondProgram(Optional<String> server) implements Topology {}
}
