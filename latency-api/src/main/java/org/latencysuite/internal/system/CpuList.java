package org.latencysuite.internal.system;

import java.util.BitSet;

/** Linux's notation for a set of CPUs. */
public final class CpuList {
    private CpuList() {}

    /** Reads a list such as {@code 0-3,8}. */
    public static BitSet parse(String list) {
        BitSet cpus = new BitSet();
        for (String range : list.split(",", -1)) {
            String[] ends = range.split("-", -1);
            cpus.set(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1);
        }
        return cpus;
    }
}
