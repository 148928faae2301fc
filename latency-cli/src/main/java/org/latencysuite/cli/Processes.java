package org.latencysuite.cli;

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
}
