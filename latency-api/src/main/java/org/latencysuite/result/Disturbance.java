package org.latencysuite.result;

import java.util.Locale;

/** Work of the JVM that makes a sample longer. The median resists it; the average and the maximum don't. */
public enum Disturbance {
    /** A garbage collection. */
    COLLECTION,
    /** A compilation by the JIT. */
    COMPILATION;

    /** Returns the name in result files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
