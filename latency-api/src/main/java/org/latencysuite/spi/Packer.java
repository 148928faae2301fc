package org.latencysuite.spi;

import java.lang.foreign.MemorySegment;

/**
 * An application's own code to pack and unpack. Both methods run inside the clock. Each {@code array} starts at the
 * message's first element, and {@code packed} has exactly the message's payload.
 */
public interface Packer {
    /** Returns the name in results. */
    String name();

    /** Copies {@code count} elements of the sending datatype out of the array. The count may be 0. */
    void pack(MemorySegment array, long count, MemorySegment packed);

    /** Copies {@code count} elements of the receiving datatype into the array. The count may be 0. */
    void unpack(MemorySegment packed, MemorySegment array, long count);
}
