package org.latencysuite.cli;

import org.latencysuite.launch.Mpirun;

/**
 * The processes that a command needs.
 *
 * @param fewestRanks the fewest that will do
 * @param defaultRanks how many to start without {@code --np}
 */
record Processes(Kind kind, int fewestRanks, int defaultRanks) {
    static final Processes SPAWN = new Processes(Kind.SPAWN, 1, 1);
    static final Processes TWO_PROGRAMS = new Processes(Kind.TWO_PROGRAMS, 1, 1);

    enum Kind {
        /** The ranks of one job. */
        WORLD,
        /** One rank, which starts the other. */
        SPAWN,
        /** Two jobs of one rank, the second given the first's contact. */
        TWO_PROGRAMS
    }

    static Processes world(int fewestRanks, int defaultRanks) {
        return new Processes(Kind.WORLD, fewestRanks, defaultRanks);
    }

    /** A collective takes a rank on each of the hosts that are named, or else on each core of this one. */
    static Processes forCollectives(int fewestRanks, LaunchOptions launch) {
        return world(fewestRanks, Math.max(fewestRanks, launch.hosts.isEmpty() ? Mpirun.cores() : 0));
    }
}
