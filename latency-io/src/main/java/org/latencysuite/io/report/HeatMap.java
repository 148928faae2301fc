package org.latencysuite.io.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.latencysuite.internal.facts.Facts;
import org.latencysuite.io.read.Curve;

/**
 * The pairs of a survey. Where there are more ranks than a page can draw, neighbours form blocks, and a cell has the
 * slowest pair between two blocks, so that no slow one is averaged away.
 *
 * @param hosts the name of each block, by its first rank
 * @param cells each is the first ranks of two blocks, the bytes and the time
 */
record HeatMap(String name, int ranksPerBlock, SortedMap<Integer, String> hosts, List<double[]> cells) {
    private static final int MOST_BLOCKS = 128;

    /** A pair that was measured again comes later in its file, and wins. */
    static HeatMap of(String name, List<Curve> pairs) {
        SortedMap<Integer, String> hosts = new TreeMap<>();
        for (Curve pair : pairs) {
            hosts.put(Facts.FIRST_RANK.in(pair.facts()), Facts.FIRST_HOST.in(pair.facts()));
            hosts.put(Facts.SECOND_RANK.in(pair.facts()), Facts.SECOND_HOST.in(pair.facts()));
        }
        List<Integer> ranks = List.copyOf(hosts.keySet());
        int ranksPerBlock = Math.ceilDiv(ranks.size(), MOST_BLOCKS);
        Map<Integer, Integer> blockOfRank = new HashMap<>();
        SortedMap<Integer, String> blocks = new TreeMap<>();
        for (int from = 0; from < ranks.size(); from += ranksPerBlock) {
            List<Integer> block = ranks.subList(from, Math.min(from + ranksPerBlock, ranks.size()));
            block.forEach(rank -> blockOfRank.put(rank, block.getFirst()));
            String first = hosts.getOrDefault(block.getFirst(), "");
            String last = hosts.getOrDefault(block.getLast(), "");
            blocks.put(block.getFirst(), first.equals(last) ? first : first + " to " + last);
        }
        Set<Cell> seen = new HashSet<>();
        Map<Cell, Double> slowest = new LinkedHashMap<>();
        for (Curve pair : pairs.reversed()) {
            int first = Facts.FIRST_RANK.in(pair.facts());
            int second = Facts.SECOND_RANK.in(pair.facts());
            for (Curve.Point point : pair.points().reversed()) {
                if (seen.add(new Cell(first, second, point.bytes()))) {
                    slowest.merge(
                            new Cell(
                                    blockOfRank.getOrDefault(first, first),
                                    blockOfRank.getOrDefault(second, second),
                                    point.bytes()),
                            point.microseconds(),
                            Math::max);
                }
            }
        }
        List<double[]> cells = new ArrayList<>();
        slowest.forEach((cell, time) -> cells.add(new double[] {cell.first, cell.second, (double) cell.bytes, time}));
        return new HeatMap(name, ranksPerBlock, blocks, List.copyOf(cells.reversed()));
    }

    private record Cell(int first, int second, long bytes) {
        /** A record's own hash code is the same for many pairs of small numbers. */
        @Override
        public int hashCode() {
            return (first * 65_599 + second) * 31 + Long.hashCode(bytes);
        }
    }
}
