package org.latencysuite.internal.facts;

/** What happens to the buffers between rounds. {@code BufferUse} is its public face, and has the same constants. */
public enum BufferPolicy {
    REUSED,
    ROTATING,
    REWRITTEN,
    FRESH
}
