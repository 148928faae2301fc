package org.latencysuite;

/** How the buffers are used from round to round. What is done to them happens outside the clock. */
public enum BufferUse {
    /** The same, unchanged buffers in every round, which stay in the cache. */
    REUSED,
    /** Another place in every round, in buffers of at least twice the last-level cache. */
    ROTATING,
    /** The send buffer is written before every round, as by an application that has just computed its data. */
    REWRITTEN,
    /** Buffers that are allocated and written for one round and then freed, which exercises a registration cache. */
    FRESH
}
