package org.latencysuite.internal.sampling;

/** The core that this rank runs on. */
public interface Core {
    /** That of a rank among more ranks than cores. Even while it runs, it waits for some that don't. */
    Core SHARED = new Core() {
        @Override
        public void mark() {}

        @Override
        public boolean wasLost() {
            return true;
        }

        @Override
        public void nap() {}
    };

    /** Notes the start of a sample. */
    void mark();

    /** Returns whether something else had the core for a noticeable part of the time since the mark. */
    boolean wasLost();

    /** Gives the core up for a moment. A virtual machine's host often places it anew then. */
    void nap();
}
