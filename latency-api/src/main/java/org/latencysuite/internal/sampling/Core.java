package org.latencysuite.internal.sampling;

/** The core that this rank runs on. */
public interface Core {
    /** Notes the start of a sample. */
    void mark();

    /** Returns whether something else had the core for a noticeable part of the time since the mark. */
    boolean wasLost();

    /** Gives the core up for a moment. A virtual machine's host often places it anew then. */
    void nap();
}
