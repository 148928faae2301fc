package org.latencysuite.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.latencysuite.internal.plan.DataBlocks;
import org.latencysuite.mpi.Datatype;

/** A message's data as a few groups of evenly spaced blocks, and the Java loops that copy them. */
final class Strides implements DataBlocks.Visitor {

    private static final class Group {
        long offset;
        long length;
        long stride;
        int blocks = 1;
    }

    private final List<Group> found = new ArrayList<>();
    private final Group[] groups;
    private long pendingFrom;
    private long pendingTo;

    Strides(DataBlocks blocks, Datatype.Shape shape, long count) {
        blocks.visit(shape, 0, count, this);
        addPending();
        groups = found.toArray(new Group[0]);
    }

    @Override
    public void data(long from, long to) {
        if (from != pendingTo) {
            addPending();
            pendingFrom = from;
        }
        pendingTo = to;
    }

    void pack(MemorySegment array, long origin, MemorySegment packed) {
        long at = 0;
        for (Group group : groups) {
            copy(array, origin + group.offset, group.stride, packed, at, group.length, group);
            at += group.length * group.blocks;
        }
    }

    void unpack(MemorySegment packed, MemorySegment array, long origin) {
        long at = 0;
        for (Group group : groups) {
            copy(packed, at, group.length, array, origin + group.offset, group.stride, group);
            at += group.length * group.blocks;
        }
    }

    /** Copies the data to the same places in another array. */
    void mirror(MemorySegment from, MemorySegment to, long origin) {
        for (Group group : groups) {
            copy(from, origin + group.offset, group.stride, to, origin + group.offset, group.stride, group);
        }
    }

    private void addPending() {
        long length = pendingTo - pendingFrom;
        if (length == 0) {
            return;
        }
        if (!found.isEmpty()) {
            Group last = found.getLast();
            long stride = last.blocks == 1 ? pendingFrom - last.offset : last.stride;
            if (last.length == length
                    && last.offset + last.blocks * stride == pendingFrom
                    && last.blocks < Integer.MAX_VALUE) {
                last.stride = stride;
                last.blocks++;
                return;
            }
        }
        Group group = new Group();
        group.offset = pendingFrom;
        group.length = length;
        found.add(group);
    }

    /** The loops add their strides up, since the JIT would keep a multiplication by one that isn't constant. */
    private static void copy(
            MemorySegment from, long fromAt, long fromStride, MemorySegment to, long toAt, long toStride, Group group) {
        if (group.length == Long.BYTES) {
            longs(from, fromAt, fromStride, to, toAt, toStride, group.blocks);
        } else if (group.length == Integer.BYTES) {
            ints(from, fromAt, fromStride, to, toAt, toStride, group.blocks);
        } else if (group.length <= 4 * Long.BYTES && group.length % Long.BYTES == 0) {
            fewWords(from, fromAt, fromStride, to, toAt, toStride, group.blocks, group.length);
        } else {
            for (int block = 0; block < group.blocks; block++, fromAt += fromStride, toAt += toStride) {
                MemorySegment.copy(from, fromAt, to, toAt, group.length);
            }
        }
    }

    private static void longs(
            MemorySegment from, long fromAt, long fromStride, MemorySegment to, long toAt, long toStride, int blocks) {
        for (int block = 0; block < blocks; block++, fromAt += fromStride, toAt += toStride) {
            to.set(JAVA_LONG_UNALIGNED, toAt, from.get(JAVA_LONG_UNALIGNED, fromAt));
        }
    }

    private static void ints(
            MemorySegment from, long fromAt, long fromStride, MemorySegment to, long toAt, long toStride, int blocks) {
        for (int block = 0; block < blocks; block++, fromAt += fromStride, toAt += toStride) {
            to.set(JAVA_INT_UNALIGNED, toAt, from.get(JAVA_INT_UNALIGNED, fromAt));
        }
    }

    /** Copies two to four words. With a constant length, each copy compiles to one check and a few moves. */
    private static void fewWords(
            MemorySegment from,
            long fromAt,
            long fromStride,
            MemorySegment to,
            long toAt,
            long toStride,
            int blocks,
            long length) {
        for (int block = 0; block < blocks; block++, fromAt += fromStride, toAt += toStride) {
            if (length == 32) {
                MemorySegment.copy(from, fromAt, to, toAt, 32);
            } else if (length == 24) {
                MemorySegment.copy(from, fromAt, to, toAt, 24);
            } else {
                MemorySegment.copy(from, fromAt, to, toAt, 16);
            }
        }
    }
}
