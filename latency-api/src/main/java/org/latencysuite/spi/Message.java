package org.latencysuite.spi;

import java.lang.foreign.MemorySegment;
import org.latencysuite.mpi.Part;

/**
 * A message of one size, as one part for each segment; for a stream, those of all the messages in its window. Both
 * ranks lay out their buffers alike, so a part also describes the same place in the partner's buffer.
 */
public interface Message {
    /** Returns the parts of the send buffer, in a new array. */
    Part[] outgoing();

    /** Returns the parts of the receive buffer, in a new array. */
    Part[] incoming();

    /** Returns the stretch of the send buffer that holds the outgoing parts, gaps included. */
    MemorySegment sendMemory();

    /** Returns the stretch of the receive buffer that holds the incoming parts, gaps included. */
    MemorySegment receiveMemory();

    /** Returns the payload of one message, in bytes. */
    long bytes();
}
