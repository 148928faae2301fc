package org.latencysuite.internal.team;

/** Two ranks that measure with each other. */
public record RankPair(int first, int second) {
    public boolean has(int rank) {
        return rank == first || rank == second;
    }
}
