package org.latencysuite.internal.verify;

import java.lang.foreign.MemorySegment;

/** An endless string of bytes, which stretches of memory can be given and held against at their own offsets. */
interface Content {
    void write(MemorySegment memory, long from, long to);

    /** Returns the first offset in the range where the memory differs from this string, or -1. */
    long mismatch(MemorySegment memory, long from, long to);
}
