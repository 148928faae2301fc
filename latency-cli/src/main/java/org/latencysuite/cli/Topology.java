package org.latencysuite.cli;

/** How the processes of a run are started. */
enum Topology {
    /** As ranks of one job. */
    WORLD,
    /** As one rank, which starts the other. */
    SPAWN,
    /** As two jobs of one rank, the second given the first's contact. */
    TWO_PROGRAMS
}
