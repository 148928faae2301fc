package org.latencysuite.spi;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import org.latencysuite.mpi.Comm;
import org.latencysuite.mpi.Datatype;

/** What a primitive works with during one benchmark. */
public interface Channel {
    /** Returns a communicator of the two ranks that carries nothing but this primitive's messages. Any tag is free. */
    Comm comm();

    /**
     * Returns the first of 16 tags that are this thread's alone. It is 0 unless several threads share the communicator,
     * which they can only with a primitive that asks for this.
     */
    default int tag() {
        return 0;
    }

    /** Returns the other process's rank in {@link #comm}. */
    int partner();

    /** Returns whether this is the rank that sends first. */
    boolean first();

    /** Returns the datatype of the incoming parts. */
    Datatype datatype();

    /**
     * Returns the memory that every outgoing part lies in. A primitive that asks for it can't have fresh buffers in
     * every round.
     */
    MemorySegment sendBuffer();

    /** Returns the memory that every incoming part lies in. */
    MemorySegment receiveBuffer();

    /** Returns the two ranks as an intra-communicator, which a window needs even where {@link #comm} is not one. */
    Comm pair();

    /** Returns the hints that are meant for MPI. */
    Map<String, String> hints();
}
